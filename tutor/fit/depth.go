package main

import (
	"context"
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// scoreMeasure counts losses too, since verdicts rest on them and the two scores of a move can err in opposite ways.
// It is absolute and not squared, or the few tactics that only a deep search sees would decide a fit.
const scoreMeasure = "mean distance from the deep search, of a score plus of a loss, in points of win chance"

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
	return scoreError(excerpts, func(_ excerpt, p pass) (best []uci.Line) {
		for _, s := range p {
			best = append(best, uci.Line{Score: chance.Deepened(s.Bounded.Score, s.nodes), Moves: s.Bounded.Moves})
		}
		return best
	})
}

// scoreError returns the scoreMeasure of some estimate of each pass's best lines. It counts what the pass changed.
func scoreError(excerpts []excerpt, estimate func(excerpt, pass) []uci.Line) float64 {
	var scoreMisses, lossMisses []float64
	for _, e := range excerpts {
		deepLosses := e.losses(e.deep)
		for _, p := range e.passes {
			best := estimate(e, p)
			for i, line := range best {
				if p[i].fresh {
					scoreMisses = append(scoreMisses, chance.LichessPoints(line.Score)-chance.LichessPoints(e.deep[i].Score))
				}
			}
			for i, loss := range e.losses(best) {
				if p.changedMove(i) {
					lossMisses = append(lossMisses, loss-deepLosses[i])
				}
			}
		}
	}
	return meanOf(scoreMisses, math.Abs) + meanOf(lossMisses, math.Abs)
}
