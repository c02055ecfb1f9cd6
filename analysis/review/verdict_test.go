package review

import (
	"math"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/engine/rules/rulestest"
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
		if got := (Grader{Curve: chance.Lichess}).Grade(uci.Line{Score: c.best}, uci.Line{Score: c.played}); got != c.want {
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

func TestAVerdictGoesByTheResultAndByWhatAnyoneCanSee(t *testing.T) {
	cp := func(n int) uci.Score { return uci.Score{Centipawns: n} }
	mate := func(n int) uci.Score { return uci.Score{Mate: n} }
	p := rulestest.Position(t, "", "e4 e5 Nf3 Nc6")
	for _, c := range []struct {
		name, moves  string
		best, played uci.Score
		least, most  float64
	}{
		{"a hung piece", "Ng5 Qxg5", cp(0), cp(-400), 15, 100},
		{"a hung piece when ahead", "Ng5 Qxg5", cp(500), cp(100), 15, 100},
		{"a hung piece in a won game", "Ng5 Qxg5", cp(1300), cp(900), 5, 5},
		{"a hung piece in a lost game", "Ng5 Qxg5", cp(-900), cp(-1300), 5, 5},
		{"a short mate allowed", "a3", cp(-500), mate(-2), 15, 100},
		{"a short mate allowed in a lost game", "a3", cp(-1500), mate(-1), 5, 5},
		{"a mate in one missed", "a3", mate(1), cp(2500), 10, 10},
		{"a slower mate", "a3", mate(1), mate(9), 0, 0},
		{"a slower win", "a3", cp(1500), cp(650), 0, 0},
		{"a long mate missed", "a3", mate(8), cp(650), 0, 0},
		{"a long mate allowed", "a3", cp(-650), mate(-8), 0, 0},
		{"a shorter defence", "a3", mate(-9), mate(-1), 0, 0},
		{"a long mate thrown away", "a3", mate(8), cp(0), 15, 100},
	} {
		best, played := uci.Line{Score: c.best, Moves: rulestest.Line(t, p, "Bb5 a6")}, uci.Line{Score: c.played, Moves: rulestest.Line(t, p, c.moves)}
		for rating := 400; rating <= 2800; rating += 400 {
			g := Grader{chance.Fitted(), chance.In(p, rating), p}
			loss, basis := g.Loss(best, played)
			if loss < c.least || loss > c.most || g.Grade(best, played) != verdictOn(loss) {
				t.Errorf("%s at %d loses %.1f, and is %s", c.name, rating, loss, g.Grade(best, played))
			}
			if basis == "" && verdictOn(loss) != verdictOn(g.Fall(c.best, c.played)) {
				t.Errorf("%s at %d loses %.1f by %q, and the chances fall by %.1f", c.name, rating, loss, basis, g.Fall(c.best, c.played))
			}
		}
	}
}
