package main

import (
	"context"
	"math"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// lead is a position's score for White in centipawns, by Lichess's analysis and by a deep search.
type lead struct{ lichess, deep float64 }

// A lead is clear within these centipawns. A smaller one is mostly noise, and a larger one arbitrary.
const leastLead, mostLead = 100, 600

func isClearLead(centipawns float64) bool {
	return math.Abs(centipawns) >= leastLead && math.Abs(centipawns) <= mostLead
}

// fitLichessFactor finds the ratio of the deep scores to Lichess's, where Lichess sees a clear lead.
func fitLichessFactor(ctx context.Context, j *job) error {
	excerpts, err := j.searchedExcerpts(ctx)
	if err != nil {
		return err
	}
	return solve(j, problem[lead]{
		values: &review.FittedLichessFactor, unit: "positions", files: j.rapid.files,
		sample: split[lead]{clearLeads(excerpts.fitting), clearLeads(excerpts.heldOut)},
		fit:    findLichessFactor, measure: "mean distance from the deep score, in centipawns", cost: leadError,
	})
}

func clearLeads(excerpts []excerpt) (leads []lead) {
	for _, e := range excerpts {
		for i, p := range e.positions[1:] {
			eval, deep := e.game.Main.Moves[e.from+i].Eval, e.deep[i+1].Score
			if p.Turn() == rules.Black {
				deep = deep.Negated()
			}
			if eval != nil && deep.Mate == 0 && isClearLead(float64(eval.Centipawns)) {
				leads = append(leads, lead{float64(eval.Centipawns), float64(deep.Centipawns)})
			}
		}
	}
	return leads
}

func findLichessFactor(leads []lead) error {
	review.FittedLichessFactor = 1
	return minimise(func() float64 { return leadError(leads) }, &review.FittedLichessFactor)
}

func leadError(leads []lead) float64 {
	return meanOf(leads, func(l lead) float64 { return math.Abs(review.FittedLichessFactor*l.lichess - l.deep) })
}
