package main

import (
	"cmp"
	"context"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
)

// fitUndercount finds, for each cause, the factor with which players at large make as many mistakes as their peers.
func fitUndercount(ctx context.Context, j *job) error {
	observed, err := j.observedSides(ctx)
	if err != nil {
		return err
	}
	return solve(j, problem[observedSide]{
		values: &blindspot.FittedUndercount, sample: observed, unit: "sides of games", files: j.rapid.files,
		fit: findUndercount, measure: "Poisson deviance of a cause's mistakes", cost: causeDeviance,
	})
}

// countCauses returns the mistakes of each cause, and how many a survey expects of the players' peers.
func countCauses(observed []observedSide) (made, surveyed map[cause.Key]float64) {
	made, surveyed = map[cause.Key]float64{}, map[cause.Key]float64{}
	for _, side := range observed {
		for _, e := range side.Events {
			made[e.Cause]++
		}
		for _, r := range side.Risks {
			surveyed[r.Cause] += r.Share
		}
	}
	return made, surveyed
}

// priorMistakes is how many mistakes' worth of evidence draws a cause's factor toward that of all causes. It suits
// factors that spread by a third.
const priorMistakes = 9

func findUndercount(observed []observedSide) error {
	made, surveyed := countCauses(observed)
	allMade, allSurveyed := 1.0, 1.0 // so that games with no mistake give 1
	for _, k := range cause.Keys() {
		allMade, allSurveyed = allMade+made[k], allSurveyed+surveyed[k]
	}
	blindspot.FittedUndercount = map[cause.Key]float64{}
	for _, k := range cause.Keys() {
		blindspot.FittedUndercount[k] = rounded((made[k] + priorMistakes) / (surveyed[k] + priorMistakes*allSurveyed/allMade))
	}
	return nil
}

func causeDeviance(observed []observedSide) float64 {
	const leastSurveyed = 0.1 // or one mistake that a survey missed would cost everything
	made, surveyed := countCauses(observed)
	return meanOf(cause.Keys(), func(k cause.Key) float64 {
		return poissonDeviance(made[k], cmp.Or(blindspot.FittedUndercount[k], 1)*max(surveyed[k], leastSurveyed))
	})
}
