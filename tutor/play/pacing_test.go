package play_test

import (
	"testing"
	"time"

	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

func TestAPacedGameReportsOnTheClock(t *testing.T) {
	history := line(t, "e4 e5 Ba6").History()
	s := play.State{Summary: &coach.Summary{}, Moves: []review.Move{
		{Position: history[0], Move: history[1].LastMove(), HasClock: true, Clock: 52 * time.Second, Spent: 548 * time.Second},
		{Position: history[1], Move: history[2].LastMove(), Verdict: review.Blunder, Spent: time.Second},
		{Position: history[2], Move: history[3].LastMove(), Verdict: review.Blunder, HasClock: true, Clock: 50 * time.Second, Spent: 2 * time.Second},
	}}
	s.Control.Base, s.Left[s.Side] = 10*time.Minute, 50*time.Second
	for aim, want := range map[store.Aim]string{
		store.KeepTime: "You were down to 52 seconds by move 1. Your longest think was 9:08, on 1.e4.",
		store.TakeTime: "You made 1 mistake in haste, of 1 in all: 2.Ba6?? took 2 seconds. You ended with 50 seconds unused.",
		store.Win:      "",
	} {
		if s.Goal.Aim = aim; s.Pacing() != want {
			t.Errorf("%s: %q", aim, s.Pacing())
		}
	}
}
