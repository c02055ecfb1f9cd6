package main

import (
	"context"
	"math"
	"slices"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// mostShown is the most of the likeliest moves that keep their scores, beside the best move.
const mostShown = 4

// partlyScored is a decision in which some of the judge's losses are hidden.
type partlyScored struct {
	raw    human.Odds
	shown  peer.Losses
	best   rules.Move
	hidden []hiddenMove
}

type hiddenMove struct {
	move     rules.Move
	weight   float64 // how many players' moves it stands for
	discount float64 // by its real loss
}

// fitUnscored fits what is assumed of a move whose loss is not known, by Poisson regression on the discount that
// its loss would give it. So the hidden moves keep their share of the odds on average.
func fitUnscored(ctx context.Context, j *job) error {
	decisions, err := j.rapidDecisions(ctx)
	if err != nil {
		return err
	}
	return solve(j, problem[partlyScored]{
		values: &peer.FittedUnscored, unit: "positions", files: j.rapid.files,
		sample: split[partlyScored]{hideLosses(decisions.fitting), hideLosses(decisions.heldOut)},
		fit:    findUnscored, measure: "Poisson deviance of a hidden move's discount", cost: discountDeviance,
	})
}

// discounts returns, in proportion, what a tilt of one multiplies each move's odds by.
func discounts(raw human.Odds, losses peer.Losses) human.Odds {
	return peer.Care{Tilt: 1}.Odds(raw, losses)
}

// hideLosses shows the losses of none to mostShown of the likeliest moves in turn, as callers know few or many.
func hideLosses(decisions []decision) (positions []partlyScored) {
	for i, d := range decisions {
		likeliest := d.raw[:min(i%(mostShown+1), len(d.raw))]
		shown := d.knowing(func(m rules.Move) bool {
			return slices.ContainsFunc(likeliest, func(c human.Choice) bool { return c.Move == m })
		})
		p, actual := partlyScored{raw: d.raw, shown: shown, best: d.best}, discounts(d.raw, d.judged)
		for _, c := range d.raw {
			if _, isShown := shown.Known[c.Move]; !isShown && d.drawn[c.Move] > 0 {
				weight := d.weight * c.Probability / d.drawn[c.Move]
				p.hidden = append(p.hidden, hiddenMove{c.Move, weight, actual.Of(c.Move) / actual.Of(p.best)})
			}
		}
		if len(p.hidden) > 0 {
			positions = append(positions, p)
		}
	}
	return positions
}

func findUnscored(positions []partlyScored) error {
	u := &peer.FittedUnscored
	*u = peer.Unscored{Prior: 0.5, PriorMoves: 1, PerSurprise: 0.1}
	return minimise(func() float64 { return discountDeviance(positions) }, &u.Prior, &u.PriorMoves, &u.PerSurprise)
}

func discountDeviance(positions []partlyScored) float64 {
	if peer.FittedUnscored.PriorMoves <= 0 {
		return math.NaN()
	}
	var sum, weight float64
	for _, p := range positions {
		assumed := discounts(p.raw, p.shown)
		for _, h := range p.hidden {
			sum += h.weight * poissonDeviance(h.discount, assumed.Of(h.move)/assumed.Of(p.best))
			weight += h.weight
		}
	}
	return sum / weight
}

func poissonDeviance(seen, expected float64) float64 {
	if seen == 0 {
		return 2 * expected
	}
	return 2 * (seen*math.Log(seen/expected) - seen + expected)
}
