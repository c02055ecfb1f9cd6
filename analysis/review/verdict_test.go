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
		{mate(9), cp(5000), Good}, {mate(1), mate(9), Good}, {mate(-9), mate(-1), Good}, {mate(1), mate(-1), Blunder},
	} {
		if got := (Grader{Curve: chance.Lichess}).Grade(c.best, c.played); got != c.want {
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

func TestAFlatCurveExcusesNeitherAHungPieceNorAMate(t *testing.T) {
	cp := func(n int) uci.Score { return uci.Score{Centipawns: n} }
	for rating := 400; rating <= 2800; rating += 400 {
		for _, in := range []chance.Situation{{Material: 78}, {Material: 70, Ply: 120}, {Material: 8, Ply: 120}, {Material: 8}} {
			in.Rating = rating
			s := Grader{chance.Fitted(), in}
			for best := -300; best <= 500; best += 100 {
				if piece, mate := s.Grade(cp(best), cp(best-400)), s.Grade(cp(best), uci.Score{Mate: -2}); piece != Blunder || mate != Blunder {
					t.Errorf("from %d in %+v, a hung piece is %s and a mate allowed is %s", best, in, piece, mate)
				}
			}
			if slower, lost := s.Grade(uci.Score{Mate: 1}, uci.Score{Mate: 9}), s.Grade(cp(-2000), uci.Score{Mate: -2}); slower != Good || !lost.IsError() {
				t.Errorf("in %+v, a slower mate is %s, and a mate allowed in a lost game is %s", in, slower, lost)
			}
		}
	}
}
