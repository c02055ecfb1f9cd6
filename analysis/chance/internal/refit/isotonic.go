package main

import (
	"maps"
	"slices"
	"sort"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// isotonic is the rival to the logistic curve: for each rating band, the rising staircase that lies nearest
// the results.
type isotonic [][]step

// step is a run of scores that get the same chance.
type step struct {
	highest       int // worth
	points, count float64
}

func (s step) chance() float64 { return s.points / s.count }

func fitIsotonic(outcomes []chance.Outcome) (curve isotonic) {
	for _, band := range chance.Bands {
		byWorth := map[int]step{}
		add := func(worth int, points float64) {
			byWorth[worth] = step{worth, byWorth[worth].points + points, byWorth[worth].count + 1}
		}
		for _, o := range outcomes {
			if band.Has(o.In.Rating) { // from both sides, so that their chances add up to one
				add(o.Score.Worth(), o.Points)
				add(-o.Score.Worth(), 1-o.Points)
			}
		}
		var steps []step
		for _, worth := range slices.Sorted(maps.Keys(byWorth)) {
			steps = pooled(steps, byWorth[worth])
		}
		curve = append(curve, steps)
	}
	return curve
}

// pooled appends a step, merged with those before it that are no lower: the pool-adjacent-violators algorithm.
func pooled(steps []step, next step) []step {
	for len(steps) > 0 && steps[len(steps)-1].chance() >= next.chance() {
		last := steps[len(steps)-1]
		steps, next = steps[:len(steps)-1], step{next.highest, last.points + next.points, last.count + next.count}
	}
	return append(steps, next)
}

func (c isotonic) Chance(s uci.Score, in chance.Situation) float64 {
	steps := c[slices.IndexFunc(chance.Bands, func(b chance.Band) bool { return b.Has(in.Rating) })]
	if len(steps) == 0 {
		return 0.5
	}
	return steps[sort.Search(len(steps)-1, func(i int) bool { return steps[i].highest >= s.Worth() })].chance()
}

func (isotonic) ID() string { return "isotonic" }
