package rules_test

import (
	"testing"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func TestAFlagLosesOnlyIfTheOpponentCanStillMate(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		want      rules.Result
	}{
		{"the start", rules.StartFEN, rules.BlackWins},
		{"a bare king", "4k3/8/8/8/8/8/8/Q3K3 w", rules.Draw},
		{"the queen must be taken", "7k/6Q1/8/8/8/8/8/K7 b", rules.Draw},
		{"the queen must be taken, by a side with a pawn", "7k/p5Q1/8/8/8/8/8/K7 b", rules.Draw},
		{"the rook may be left", "7k/7R/8/8/8/8/8/K7 b", rules.WhiteWins},
		{"the only move stalemates", "kR6/p7/8/8/8/7p/5q1P/7K b", rules.Draw},
		{"the only move mates", "K1r4k/P5pp/1r6/8/8/8/8/2R5 w", rules.Draw},
	} {
		if got := rulestest.Position(t, c.fen, "").ResultOnTime(); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
