package cli

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"kibitz/engine/human"
	"kibitz/engine/rules/rulestest"
)

func TestPositionListsEveryMoveWithTheModelsRawOdds(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	const fen, moves = "7k/8/8/5K2/8/8/8/6Q1 w", "f5f6 h8h7"
	out, errs, _ := runOn("", "position", fen, "--moves", moves, "--rating", "1700", "--json")
	var got positionJSON
	if err := json.Unmarshal([]byte(out), &got); err != nil {
		t.Fatal(err, errs)
	}
	want := human.Embedded().Odds(rulestest.Position(t, fen, moves), human.Player{Rating: 1700})
	if got.Best.String() != "g1g7" || got.Chance < 0.9 || len(got.Advice) < 3 || len(got.Human) != len(want) {
		t.Fatal(out)
	}
	for i, choice := range got.Human {
		if choice.UCI != want[i].Move || math.Abs(choice.Probability-want[i].Probability) > 1e-9 {
			t.Errorf("choice %d is %v, want %v", i, choice, want[i])
		}
	}
}

func TestPositionSpeaksOfFinishedGamesAndRefusesImpossibleOnes(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	if out, errs, status := runOn("", "position", "--moves", "f3 e6 g4 Qh4"); status != 0 || !strings.Contains(out, "Black has won") || strings.Contains(out, "\x1b") {
		t.Errorf("%q, %q", out, errs)
	}
	for arg, reason := range map[string]string{"8/8/8/8/8/8/8/4K3 w": "no king", "4k3/8/8/8/8/8/4R3/4K3 w": "check", "--moves=e2e5": "e5", "--rating=0": "--rating"} {
		if _, errs, status := runOn("", "position", arg); status == 0 || !strings.Contains(errs, reason) {
			t.Errorf("%s: %q", arg, errs)
		}
	}
}
