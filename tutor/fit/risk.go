package main

import (
	"context"
	"math"

	"kibitz/analysis/review"
)

// doubtedMove is a move as short searches judge it, with what it loses by deep ones.
type doubtedMove struct {
	review.Doubt
	deepLoss float64
}

// fitRisk fits the risk model by maximum likelihood.
func fitRisk(ctx context.Context, j *job) error {
	excerpts, err := j.searchedExcerpts(ctx)
	if err != nil {
		return err
	}
	var embeddedDemand float64
	j.embedded.try(func() { embeddedDemand = demand(doubtedMoves(excerpts.fitting)) })
	return solve(j, problem[doubtedMove]{
		values: &review.FittedRisk, files: j.rapid.files, unit: "verdicts of short searches",
		sample:  split[doubtedMove]{doubtedMoves(excerpts.fitting), doubtedMoves(excerpts.heldOut)},
		fit:     func(moves []doubtedMove) error { return findRisk(moves, embeddedDemand) },
		measure: "log loss of the deep search's loss", cost: riskLogLoss,
	})
}

// doubtedMoves returns each move after every pass that searched either end of it.
func doubtedMoves(excerpts []excerpt) (moves []doubtedMove) {
	for _, e := range excerpts {
		deepLosses := e.losses(e.deep)
		for _, p := range e.passes {
			evaluations := p.evaluations()
			for i, m := range e.judged(evaluations) {
				if p.changedMove(i) {
					moves = append(moves, doubtedMove{review.DoubtOf(evaluations, i, m), deepLosses[i]})
				}
			}
		}
	}
	return moves
}

// findRisk fits the weights, and sets the budget so that the moves make a given demand.
func findRisk(moves []doubtedMove, wantedDemand float64) error {
	r := &review.FittedRisk
	*r = review.RiskModel{
		Degrees: 4, Base: -0.5, Severity: 0.2, Openness: 0.2, Unsteadiness: 0.4,
		Size: -0.1, Earliness: -0.4, OwnChoice: -0.5, Budget: 1,
	}
	err := minimise(func() float64 { return riskLogLoss(moves) },
		&r.Degrees, &r.Base, &r.Severity, &r.Openness, &r.Unsteadiness, &r.Size, &r.Earliness, &r.OwnChoice)
	r.Budget = rounded(wantedDemand / demand(moves))
	return err
}

// demand is in proportion to the nodes that a review would give some moves for their risk.
func demand(moves []doubtedMove) float64 {
	return review.FittedRisk.Budget * meanOf(moves, func(m doubtedMove) float64 { return review.FittedRisk.Of(m.Doubt) })
}

func riskLogLoss(moves []doubtedMove) float64 {
	if review.FittedRisk.Degrees <= 0 {
		return math.NaN()
	}
	return meanOf(moves, func(m doubtedMove) float64 { return -math.Log(m.likelihood()) })
}

// likelihood returns how likely the deep loss was. One within the slack of the short search's overturns no
// verdict, so only that is counted, and not how near it came. A loss that would be negative shows as zero.
func (m doubtedMove) likelihood() float64 {
	deeper := review.FittedRisk.Deeper(m.Doubt)
	low, high := m.Severity-review.RiskSlack, m.Severity+review.RiskSlack
	switch {
	case m.deepLoss <= high && low <= 0:
		return deeper.CDF(high)
	case m.deepLoss <= high && m.deepLoss >= low:
		return deeper.CDF(high) - deeper.CDF(low)
	case m.deepLoss == 0:
		return deeper.CDF(0)
	default:
		return deeper.Prob(m.deepLoss)
	}
}
