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
type isotonic [][]stair

// stair is a run of scores that get the same chance.
type stair struct {
	highest       int // worth
	points, count float64
}

func (s stair) chance() float64 { return s.points / s.count }

func fitIsotonic(outcomes []chance.Outcome) (curve isotonic) {
	for _, band := range chance.Bands {
		byWorth := map[int]stair{}
		add := func(worth int, points float64) {
			byWorth[worth] = stair{worth, byWorth[worth].points + points, byWorth[worth].count + 1}
		}
		for _, o := range outcomes {
			if band.Has(o.In.Rating) { // from both sides, so that their chances add up to one
				add(o.Score.Worth(), o.Points)
				add(-o.Score.Worth(), 1-o.Points)
			}
		}
		var stairs []stair
		for _, worth := range slices.Sorted(maps.Keys(byWorth)) {
			stairs = pooled(stairs, byWorth[worth])
		}
		curve = append(curve, stairs)
	}
	return curve
}

// pooled appends a stair, merged with those before it that are no lower: the pool-adjacent-violators algorithm.
func pooled(stairs []stair, next stair) []stair {
	for len(stairs) > 0 && stairs[len(stairs)-1].chance() >= next.chance() {
		last := stairs[len(stairs)-1]
		stairs, next = stairs[:len(stairs)-1], stair{next.highest, last.points + next.points, last.count + next.count}
	}
	return append(stairs, next)
}

func (c isotonic) Chance(s uci.Score, in chance.Situation) float64 {
	stairs := c[slices.IndexFunc(chance.Bands, func(b chance.Band) bool { return b.Has(in.Rating) })]
	if len(stairs) == 0 {
		return 0.5
	}
	return stairs[sort.Search(len(stairs)-1, func(i int) bool { return stairs[i].highest >= s.Worth() })].chance()
}

func (isotonic) ID() string { return "isotonic" }
