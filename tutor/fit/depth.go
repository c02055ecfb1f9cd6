package main

import (
	"context"
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// scoreMeasure is absolute and not squared, or the few tactics that only a deep search sees would decide a fit.
const scoreMeasure = "mean distance from the deep score, in points of win chance"

// fitDepth fits the correction of a single short search's score, since live verdicts and surveys pool nothing.
func fitDepth(ctx context.Context, j *job) error {
	excerpts, err := j.searchedExcerpts(ctx)
	if err != nil {
		return err
	}
	return solve(j, problem[excerpt]{
		values: &chance.FittedDepth, sample: excerpts, unit: "excerpts", files: j.rapid.files,
		fit: findDepth, measure: scoreMeasure, cost: depthError,
	})
}

func findDepth(excerpts []excerpt) error {
	d := &chance.FittedDepth
	*d = chance.DepthCorrection{Understated: 0.1, Flattered: 10, Shrinkage: 0.3}
	return minimise(func() float64 { return depthError(excerpts) }, &d.Understated, &d.Flattered, &d.Shrinkage)
}

func depthError(excerpts []excerpt) float64 {
	return scoreError(excerpts, func(_ excerpt, p pass) (scores []uci.Score) {
		for _, s := range p {
			scores = append(scores, chance.Deepened(s.Bounded.Score, s.nodes))
		}
		return scores
	})
}

// scoreError returns how far some estimate of each pass's scores lies from the deep ones, counting each search once.
func scoreError(excerpts []excerpt, estimate func(excerpt, pass) []uci.Score) float64 {
	var sum, count float64
	for _, e := range excerpts {
		for _, p := range e.passes {
			for i, score := range estimate(e, p) {
				if p[i].fresh {
					sum += math.Abs(chance.LichessPoints(score) - chance.LichessPoints(e.deep[i].Score))
					count++
				}
			}
		}
	}
	return sum / count
}
