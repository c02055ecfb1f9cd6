package main

import (
	"context"
	"errors"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/skill"
)

// fitSkills finds how often players at large err in each skill, what it costs them, and what 200 points would save.
func fitSkills(ctx context.Context, j *job) error {
	observed, err := j.observedSides(ctx)
	if err != nil {
		return err
	}
	return solve(j, problem[observedSide]{
		values: &skill.FittedNorms, sample: observed, unit: "sides of games", files: j.rapid.files,
		fit: findNorms, measure: "Poisson deviance of a side's mistakes in a skill",
		cost: func(observed []observedSide) float64 {
			return meanOf(skill.OnBoard, func(k skill.Key) float64 { return normDeviance(skill.FittedNorms[k], countSkill(k, observed)) })
		},
	})
}

// skillCount is one side's mistakes in a skill.
type skillCount struct {
	rating, moves int
	made, loss    float64
}

func countSkill(k skill.Key, observed []observedSide) (counts []skillCount) {
	for _, side := range observed {
		count := skillCount{rating: side.Rating, moves: side.Choices}
		for _, e := range side.Events {
			if skill.Of(e.Description) == k {
				count.made, count.loss = count.made+1, count.loss+e.Loss
			}
		}
		if count.moves > 0 {
			counts = append(counts, count)
		}
	}
	return counts
}

func normDeviance(n skill.Norm, counts []skillCount) float64 {
	return meanOf(counts, func(c skillCount) float64 { return poissonDeviance(c.made, n.Expected(c.rating, c.moves)) })
}

func findNorms(observed []observedSide) error {
	norms := map[skill.Key]skill.Norm{}
	for _, k := range skill.OnBoard {
		counts, norm := countSkill(k, observed), skill.Norm{Rate: 10, Slope: -0.5}
		if len(counts) == 0 {
			return errors.New("no move in these games counts")
		}
		if err := minimise(func() float64 { return normDeviance(norm, counts) }, &norm.Rate, &norm.Slope); err != nil {
			return err
		}
		var made, loss, peers, stronger float64
		for _, c := range counts {
			made, loss = made+c.made, loss+c.loss
		}
		for _, side := range observed {
			peers, stronger = peers+riskOf(k, side.Risks), stronger+riskOf(k, side.stronger)
		}
		norm.Loss, norm.Kept = rounded(loss/max(made, 1)), 1
		if peers > 0 {
			norm.Kept = rounded(stronger / peers)
		}
		norms[k] = norm
	}
	skill.FittedNorms = norms
	return nil
}

func riskOf(k skill.Key, risks []blindspot.Risk) (sum float64) {
	for _, r := range risks {
		if skill.Of(r.Description) == k {
			sum += r.Share
		}
	}
	return sum
}
