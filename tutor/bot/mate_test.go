package bot

import (
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

func TestTheLongestElementaryMatesAreTheKnownOnes(t *testing.T) {
	for kind, want := range map[rules.Kind]int{rules.Queen: 10, rules.Rook: 16} {
		if got := len(elementaryMates[kind]()) - 1; got != want {
			t.Errorf("the longest mate with a %v takes %d moves, want %d", kind, got, want)
		}
	}
}

func TestMovesToMate(t *testing.T) {
	for fen, want := range map[string]int{
		"R3k3/8/4K3/8/8/8/8/8 b":  0,
		"7k/8/6K1/8/8/8/8/R7 b":   1,
		"7k/8/5KQ1/8/8/8/8/8 b":   100, // stalemate
		"8/8/8/3kR3/8/8/8/K7 b":   100, // the rook is lost
		"r3K3/8/4k3/8/8/8/8/8 w ": 0,
	} {
		if got := movesToMate(at(t, fen, "")); got != want {
			t.Errorf("%s: %d, want %d", fen, got, want)
		}
	}
}

func TestItMatesABareKing(t *testing.T) {
	pool := enginetest.Pool(t)
	for fen, pools := range map[string][]*uci.Pool{
		"8/8/8/4k3/8/8/8/3QK3 w":     {nil, pool},
		"8/8/8/4k3/8/8/8/R3K3 w":     {nil, pool},
		"8/8/8/4k3/8/8/1P6/R3K1N1 w": {nil},
	} {
		for _, pool := range pools {
			if end := playOut(t, at(t, fen, ""), Bot{Rating: MinRating, Pool: pool}, Bot{Rating: 2000}, 150); !end.IsCheckmate() {
				t.Errorf("%s, engine %v: ended by %q in %s", fen, pool != nil, end.Ending(), end)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solve(rules.Rook)
	}
}

func TestADrawByTheDefendersRepetitionIsSeenComing(t *testing.T) {
	const fen, once = "8/8/8/4k3/8/8/8/R3K3 w", "Ra2 Ke6 Ra1"
	if drawable(at(t, fen, once)) || !drawable(at(t, fen, once+" Ke5 Rb1 Kd5 Ra1")) {
		t.Error("Ke5 draws only when it is the position's third time")
	}
}
