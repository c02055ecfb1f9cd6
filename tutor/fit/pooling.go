package main

import (
	"context"

	"kibitz/analysis/review"
	"kibitz/engine/uci"
)

// fitPooling fits how a review pools its scores, given the depth correction.
func fitPooling(ctx context.Context, j *job) error {
	excerpts, err := j.searchedExcerpts(ctx)
	if err != nil {
		return err
	}
	return solve(j, problem[excerpt]{
		values: &review.FittedPooling, sample: excerpts, unit: "excerpts", files: j.rapid.files,
		fit: findPooling, measure: scoreMeasure, cost: pooledError,
	})
}

func findPooling(excerpts []excerpt) error {
	p := &review.FittedPooling
	*p = review.Pooling{EarlierShare: 0.3, ParentWeight: 1, WidestNoise: 100}
	return minimise(func() float64 { return pooledError(excerpts) }, &p.EarlierShare, &p.ParentWeight, &p.WidestNoise)
}

func pooledError(excerpts []excerpt) float64 {
	return scoreError(excerpts, func(e excerpt, p pass) (best []uci.Line) {
		evaluations := p.evaluations()
		for i, position := range e.positions {
			best = append(best, review.Estimate(evaluations, i, position))
		}
		return best
	})
}
