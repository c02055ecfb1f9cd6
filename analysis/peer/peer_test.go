package peer

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

var moves = rules.Start().Moves()

func rawOdds(shares ...float64) (odds human.Odds) {
	sum := 0.0
	for _, share := range shares {
		sum += share
	}
	for i, share := range shares {
		odds = append(odds, human.Choice{Move: moves[i], Probability: share / sum})
	}
	return odds
}

func TestOddsAreASortedDistributionWhateverIsKnown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		raw := rawOdds(append(rapid.SliceOfN(rapid.Float64Range(0, 1), 0, 19).Draw(t, "shares"), 1)...)
		before := slices.Clone(raw)
		odds := CareAt(rapid.IntRange(-100, 4000).Draw(t, "rating")).Odds(raw, Losses{
			Known: rapid.MapOf(rapid.SampledFrom(moves), rapid.Float64Range(-20, 100)).Draw(t, "known"),
			Floor: rapid.Float64Range(-20, 100).Draw(t, "floor"),
		})
		sum := 0.0
		for i, c := range odds {
			if sum += c.Probability; i > 0 && c.Probability > odds[i-1].Probability {
				t.Fatalf("not sorted: %v", odds)
			}
		}
		if len(odds) != len(raw) || !(math.Abs(sum-1) < 1e-9) || !slices.Equal(raw, before) {
			t.Fatalf("%v became %v", before, odds)
		}
	})
}

func TestStrongerPlayersFallForABlunderLess(t *testing.T) {
	raw, last := rawOdds(5, 3, 2), 1.0
	losses := Losses{Known: map[rules.Move]float64{moves[0]: 0, moves[1]: 30}}
	for rating := 1000; rating <= Strongest; rating += 400 {
		share := CareAt(rating).Odds(raw, losses).Of(moves[1])
		if share >= last || share <= 0 {
			t.Errorf("at %d the blunder's share is %.3f, after %.3f", rating, share, last)
		}
		last = share
	}
}

func TestAFloorFavoursTheMovesAboveIt(t *testing.T) {
	raw, known := rawOdds(5, 3, 2), map[rules.Move]float64{moves[2]: 0}
	plain, only := CareAt(2000).Odds(raw, Losses{Known: known}), CareAt(2000).Odds(raw, Losses{Known: known, Floor: 30})
	if only.Of(moves[2]) <= plain.Of(moves[2]) {
		t.Errorf("an only move has %.3f, and one of many %.3f", only.Of(moves[2]), plain.Of(moves[2]))
	}
}

func TestLossesAreAgainstTheBestLine(t *testing.T) {
	line := func(m rules.Move, cp int) uci.Line {
		return uci.Line{Score: uci.Score{Centipawns: cp}, Moves: []rules.Move{m}}
	}
	known := LossesOf(line(moves[0], 0), uci.Line{}, line(moves[1], 100), line(moves[0], 300)).Known
	if len(known) != 2 || math.Abs(known[moves[0]]-9.10) > 0.01 || known[moves[1]] != 0 {
		t.Errorf("losses are %v", known)
	}
}

func TestACurvePassesThroughItsPointsAndIsLevelBeyond(t *testing.T) {
	for rating, want := range map[int]float64{0: 1, Weakest: 1, 1600: 2, Strongest: 5, 3200: 5} {
		if got := (Curve{1, 2, 5}).At(rating); got != want {
			t.Errorf("at %d: %v, want %v", rating, got, want)
		}
	}
}

func TestPeersErrMoreInBlitzAndNoLessInLongGames(t *testing.T) {
	errs := func(pace time.Duration) float64 {
		losses := Losses{Known: map[rules.Move]float64{moves[0]: 0, moves[1]: 30}}
		return CareOf(human.Player{Rating: 2000, ExpectedDuration: pace}).Odds(rawOdds(5, 3), losses).Of(moves[1])
	}
	if rapid := errs(10 * time.Minute); errs(3*time.Minute) < 1.5*rapid || errs(time.Hour) != rapid || errs(0) != rapid {
		t.Errorf("blitz %.3f, rapid %.3f, an hour %.3f, untimed %.3f", errs(3*time.Minute), rapid, errs(time.Hour), errs(0))
	}
}
