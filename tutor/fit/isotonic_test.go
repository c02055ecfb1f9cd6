package main

import (
	"testing"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

func TestIsotonicPoolsScoresWhoseResultsAreOutOfOrder(t *testing.T) {
	var outcomes []chance.Outcome
	for centipawns, points := range map[int]float64{100: 1, 200: 0.5, 300: 1} {
		outcomes = append(outcomes, chance.Outcome{Score: uci.Score{Centipawns: centipawns}, Points: points})
	}
	curve := fitIsotonic(outcomes)
	for centipawns, want := range map[int]float64{-900: 0, -100: 0.25, 100: 0.75, 200: 0.75, 300: 1, 900: 1} {
		if got := curve.Chance(uci.Score{Centipawns: centipawns}, chance.Situation{}); got != want {
			t.Errorf("%d has the chance %v, want %v", centipawns, got, want)
		}
	}
}
