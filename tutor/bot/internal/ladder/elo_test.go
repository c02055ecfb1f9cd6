package main

import (
	"math"
	"slices"
	"testing"
)

func TestThreeWinsInFourAre191Points(t *testing.T) {
	points := slices.Repeat([]float64{1, 1, 0.5, 0.5}, 25)
	field := []entrant{{rating: 1000}, {rating: 5}, {rating: 5}}
	got := estimate(field, []match{{[2]int{1, 0}, points}, {[2]int{2, 1}, points}}, func(e entrant) bool { return e.rating == 1000 })
	for i, want := range []float64{1000, 1191, 1382} {
		if math.Abs(got[i].rating-want) > 5 || i > 0 && (got[i].low > want-20 || got[i].high < want+20) {
			t.Errorf("entrant %d is rated %v, want %v", i, got[i], want)
		}
	}
}
