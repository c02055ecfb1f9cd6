package human

import (
	"testing"

	"kibitz/engine/rules/rulestest"
)

func TestForesightWasFittedToThisNetwork(t *testing.T) {
	if FittedForesight().Network != Embedded().ID() {
		t.Error("run go run ./tutor/fit -games FILE foresight")
	}
}

func TestProspectsSeeCapturesForksAndMates(t *testing.T) {
	for fen, want := range map[string]prospects{
		"r3k3/8/8/3N4/8/8/8/4K3 w":      {forks: 5, safeChecks: 2},
		"6k1/5ppp/8/8/8/8/8/R3K3 w":     {mates: true, safeChecks: 1},
		"7k/8/2p5/1p1n4/4P3/8/P7/K7 w":  {wins: 2},
		"7k/6p1/8/r2n4/1PP5/8/8/7K w":   {wins: 5, winsElsewhere: 2},
		"7k/8/2p5/3p4/8/8/8/K2R4 w - -": {safeChecks: 1},
	} {
		got := prospectsOf(rulestest.Position(t, fen, ""))
		if got.wins != want.wins || got.winsElsewhere != want.winsElsewhere || got.forks != want.forks || got.mates != want.mates ||
			got.safeChecks != want.safeChecks || got.forcing.IsZero() != (want.wins == 0) {
			t.Errorf("%s: %+v, want %+v", fen, got, want)
		}
	}
}

func TestForesightChangesTheOddsInASharpPosition(t *testing.T) {
	p, by, moved := rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5"), Player{Rating: 2200}, 0.0
	for _, c := range Embedded().Odds(p, by) {
		moved += max(c.Probability-Embedded().Raw().Odds(p, by).Of(c.Move), 0)
	}
	if moved < 0.01 {
		t.Errorf("it moves %.3f of the odds", moved)
	}
}
