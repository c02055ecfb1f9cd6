package spoken

import (
	"context"
	"errors"
	"sync"

	"kibitz/engine/crash"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
)

// drill deals a session, and sets its cards in turn.
func (s *session) drill(request drill.Request) error {
	dealt, err := s.Drills.Deal(request)
	if err != nil {
		return err
	}
	if dealt.Trouble != nil {
		s.say(screen.Sentence(dealt.Trouble))
	} else {
		defer s.stock()()
	}
	if dealt.Capped {
		s.sayf("A day holds at most %d cards.", dealt.Cap)
	}
	if len(dealt.Cards) == 0 {
		s.say("There is no card to set just now.")
	}
	for i, card := range dealt.Cards {
		s.sayf("Card %d of %d.", i+1, len(dealt.Cards))
		if err := (&cardInHand{s, s.Drills.Begin(card)}).set(); !errors.Is(err, errDone) {
			return left(err)
		}
	}
	summary, err := s.Drills.Summary()
	if err != nil {
		return err
	}
	s.say(summary.Headline())
	if summary.Today.Tried > 0 {
		today := summary.Today
		s.sayf("%d of %d solved at the first try, in %s. Streak: %s.", today.Solved, today.Tried, today.Duration(), coach.Plural(summary.Streak, "day"))
	}
	for _, skill := range summary.Trained {
		s.sayf("%s: %d of %d solved; mastery from %.0f%% to %.0f%%.", skill.Name, skill.Solved, skill.Tried, 100*skill.Before, 100*skill.After)
	}
	s.say(summary.Outlook())
	if dealt.Scarce {
		s.say("Few puzzles are left at your level; `kibitz puzzles fetch` brings Lichess's.")
	}
	return nil
}

// stock readies puzzles for later sessions, until it is stopped.
func (s *session) stock() (stop func()) {
	ctx, cancel := context.WithCancel(s.ctx)
	var stocking sync.WaitGroup
	stocking.Go(func() {
		defer crash.Guard()
		_ = s.Drills.Stock(ctx) // a later session tries again
	})
	return func() { cancel(); stocking.Wait() }
}
