package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// interval is a rating with its 95% interval.
type interval struct{ rating, low, high float64 }

func (i interval) String() string { return fmt.Sprintf("%.0f (%.0f to %.0f)", i.rating, i.low, i.high) }

func (m match) total() float64 { return floats.Sum(m.points) }

// estimate returns each entrant's Elo rating, on the scale where the anchors average their labels. The
// intervals come from resampling the games of each match.
func estimate(field []entrant, matches []match, isAnchor func(entrant) bool) []interval {
	const resamples = 1000
	dice, trials := rand.New(rand.NewPCG(1, 1)), make([][]float64, len(field))
	for range resamples {
		again := slices.Clone(matches)
		for i, m := range matches {
			again[i].points = make([]float64, len(m.points))
			for k := range m.points {
				again[i].points[k] = m.points[dice.IntN(len(m.points))]
			}
		}
		for i, rating := range ratings(field, again, isAnchor) {
			trials[i] = append(trials[i], rating)
		}
	}
	var intervals []interval
	for i, rating := range ratings(field, matches, isAnchor) {
		slices.Sort(trials[i])
		quantile := func(q float64) float64 { return stat.Quantile(q, stat.Empirical, trials[i], nil) }
		intervals = append(intervals, interval{rating, quantile(0.025), quantile(0.975)})
	}
	return intervals
}

// ratings fits the Bradley-Terry model by Zermelo's iteration. Each match gets one more game, drawn, which
// keeps a clean sweep finite.
func ratings(field []entrant, matches []match, isAnchor func(entrant) bool) []float64 {
	const rounds = 1000
	power := slices.Repeat([]float64{1}, len(field))
	for range rounds {
		scored, exposure := make([]float64, len(field)), make([]float64, len(field))
		for _, m := range matches {
			a, b, games, points := m.pair[0], m.pair[1], float64(len(m.points)+1), m.total()+0.5
			scored[a] += points
			scored[b] += games - points
			exposure[a] += games / (power[a] + power[b])
			exposure[b] += games / (power[a] + power[b])
		}
		floats.DivTo(power, scored, exposure)
	}
	var elo, gaps []float64
	for i, e := range field {
		if elo = append(elo, 400*math.Log10(power[i])); isAnchor(e) {
			gaps = append(gaps, float64(e.rating)-elo[i])
		}
	}
	floats.AddConst(stat.Mean(gaps, nil), elo)
	return elo
}
