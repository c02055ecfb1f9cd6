package play

import (
	"slices"
	"testing"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store"
)

func TestWhenAGoalIsSettled(t *testing.T) {
	for _, c := range []struct {
		aim    store.Aim
		scores []int
		want   store.Outcome
	}{
		{store.Win, []int{400, 0, 0}, ""},
		{store.Win, []int{400, 0, 300, 0}, ""},
		{store.Win, []int{400, 20, 0, -50}, store.Missed},
		{store.Win, []int{400, 950, 1000, 1200}, store.Reached},
		{store.Win, []int{900, 950, 1000, 1200}, ""},
		{store.Hold, []int{0, 0, 0, 0}, ""},
		{store.Hold, slices.Repeat([]int{-20}, heldMoves+1), store.Reached},
		{store.Hold, []int{-40, -600, -700, -900}, store.Missed},
	} {
		var scores []uci.Score
		for _, centipawns := range c.scores {
			scores = append(scores, uci.Score{Centipawns: centipawns})
		}
		if got := settle(c.aim, scores); got != c.want {
			t.Errorf("%s at %v: %q, want %q", c.aim, c.scores, got, c.want)
		}
	}
}

func TestTheRatingFindsTheLevelOfTheResults(t *testing.T) {
	var matches []store.Match
	for i := range 60 { // three points in four is 191 above the opponent
		matches = append(matches, store.Match{Terms: store.Terms{Rating: 1400}, Points: min(float64(i%4), 1)})
	}
	if s := glicko(1200, matches); s.Rating < 1550 || s.Rating > 1620 || s.Deviation != leastDeviation {
		t.Errorf("%+v", s)
	}
}

func TestWhenAPacingGoalIsReached(t *testing.T) {
	s := sheet{position: rulestest.Position(t, "", "e4"), played: make([]pgn.Move, 1)}
	s.Control.Base, s.Goal.Aim, s.played[0].Clock, s.Left[0] = 10*time.Minute, store.KeepTime, 2*time.Minute, 2*time.Minute
	if got := s.outcome(nil); got != store.Reached {
		t.Errorf("with two minutes of ten left: %q", got)
	}
	s.Goal.Aim = store.TakeTime
	for spent, want := range map[time.Duration]store.Outcome{2 * time.Second: store.Missed, 20 * time.Second: store.Reached} {
		if got := s.outcome([]review.Move{{Position: rules.Start(), Verdict: review.Blunder, Spent: spent}}); got != want {
			t.Errorf("a blunder in %v: %q", spent, got)
		}
	}
}
