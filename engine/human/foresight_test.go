package human

import (
	"testing"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func TestForesightWasTrainedForThisNetwork(t *testing.T) {
	if string(Embedded().foresight.Network[:]) != Embedded().ID() {
		t.Error("run assets/recipe/foresight.py")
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

func TestASkirmishCountsWhatIsWonByForce(t *testing.T) {
	for name, c := range map[string]struct {
		fen                  string
		captures, withChecks int
	}{
		"a guarded pawn":         {"7k/8/2p5/3p4/8/8/8/K2R4 w", 0, 0},
		"a knight for a pawn":    {"7k/8/2p5/3n4/4P3/8/8/K7 w", 2, 2},
		"a fork with check":      {"r3k3/8/8/3N4/8/8/8/4K3 w", 0, 5},
		"a promotion":            {"7k/P7/8/8/8/8/8/K7 w", 8, 8},
		"a mate":                 {"6k1/5ppp/8/8/8/8/8/R3K3 w", 0, mateWorth},
		"a check that must cost": {"r3k3/2N5/8/8/8/8/8/4K3 b", -5, -5},
	} {
		p := rulestest.Position(t, c.fen, "")
		if captures, withChecks := skirmish(p, 0), skirmish(p, 1); captures != c.captures || withChecks != c.withChecks {
			t.Errorf("%s: %d by captures and %d with checks, want %d and %d", name, captures, withChecks, c.captures, c.withChecks)
		}
	}
}

func TestACaptureThatWasPassedOverIsLessLikely(t *testing.T) {
	odds := func(moves string) float64 {
		p := rulestest.Position(t, "", moves)
		return Embedded().Odds(p, Player{Rating: 1000}).Of(rules.Move{From: rules.ParseSquare("c1"), To: rules.ParseSquare("h6")})
	}
	fresh, passedOver := odds("d4 d5 a3 a6 h3 Qd6 Nf3 Qh6"), odds("d4 d5 a3 Qd6 h3 Qh6 Nf3 a6")
	if passedOver > fresh-0.15 {
		t.Errorf("the queen is taken by %.2f at once, and by %.2f a move later", fresh, passedOver)
	}
}
