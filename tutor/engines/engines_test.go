package engines_test

import (
	"math"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/tutor/tutortest"
)

// extraKnight returns the score that a tutor's pool gives for one.
func extraKnight(t *testing.T, tu *tutortest.Tutor) float64 {
	t.Helper()
	pool, err := tu.Engines.Pool()
	if err != nil {
		t.Fatal(err)
	}
	found, err := pool.Search(t.Context(), uci.Background, uci.Request{Position: rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Ng5 Qxg5 d3"), Depth: 8})
	if err != nil {
		t.Fatal(err)
	}
	return float64(found.Best().Score.Centipawns)
}

func TestLinesLeaveThePoolOnOneScaleWhateverTheEngine(t *testing.T) {
	home, reference := t.TempDir(), extraKnight(t, tutortest.New(t))
	for _, c := range []struct {
		name, multiplier string
		want             float64
	}{
		{"Doubler", "2", 1},
		{"Doubler", "4", 2},        // it is measured once for each name
		{"Stockfish 15.1", "3", 3}, // and the reference engine never
		{"Blank", "0", 0},
	} {
		if got := extraKnight(t, tutortest.Disguised(t, home, c.name, c.multiplier)) / reference; math.Abs(got-c.want) > 0.05*c.want {
			t.Errorf("%s, multiplying by %s, scores %.2f times the reference, want %v", c.name, c.multiplier, got, c.want)
		}
	}
}
