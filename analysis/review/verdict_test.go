package review

import (
	"math"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

func TestLichessGrades(t *testing.T) {
	cp := func(n int) uci.Score { return uci.Score{Centipawns: n} }
	mate := func(n int) uci.Score { return uci.Score{Mate: n} }
	for _, c := range []struct {
		best, played uci.Score
		want         Verdict
	}{
		{cp(0), cp(-54), Good}, {cp(0), cp(-55), Inaccuracy}, {cp(0), cp(-111), Mistake}, {cp(0), cp(-169), Blunder},
		{cp(-600), mate(-3), Blunder}, {cp(-800), mate(-3), Mistake}, {cp(-1200), mate(-3), Inaccuracy},
		{mate(2), cp(600), Blunder}, {mate(2), cp(800), Mistake}, {mate(2), cp(1200), Inaccuracy},
		{mate(1), mate(9), Good}, {mate(-9), mate(-1), Good}, {mate(1), mate(-1), Blunder},
	} {
		if got := (Scale{Curve: chance.Lichess}).Grade(c.best, c.played); got != c.want {
			t.Errorf("from %v to %v is %s, want %s", c.best, c.played, got, c.want)
		}
	}
}

func TestLichessAccuracy(t *testing.T) {
	for loss, want := range map[float64]float64{0: 100, 5: 80.82, 20: 41.02, 100: 0} {
		if got := accuracy(loss); math.Abs(got-want) > 0.01 {
			t.Errorf("a loss of %v has accuracy %v, want %v", loss, got, want)
		}
	}
}
