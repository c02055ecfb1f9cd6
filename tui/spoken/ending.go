package spoken

import (
	"errors"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/tutor/endgame"
	"kibitz/tutor/query"
)

// ending plays the next position of a topic of the endgame course and, unless it is for a drill's card, those after it.
func (s *session) ending(topic ending.Topic, isForCard bool) error {
	for {
		a, err := s.Course.Begin(topic)
		if err != nil {
			return err
		}
		if err = s.playEnding(a); isForCard || !errors.Is(err, errDone) {
			return left(err)
		}
		standing, err := s.Course.Topic(topic)
		if err != nil {
			return err
		}
		if more, err := s.confirm(standing.Standing() + " Another position?"); !more {
			return err
		}
	}
}

func (s *session) playEnding(a endgame.Attempt) error {
	s.moveNumber = a.Now.MoveNumber()
	s.say(Pieces(a.Now))
	s.sayFeedback(a.Feedback())
	follow := func(next endgame.Attempt, err error) error {
		if err != nil {
			return err
		}
		for _, p := range next.Now.History()[len(a.Now.History()):] {
			s.say(lastMove(p))
		}
		a = next
		if a.IsOver() || a.IsRefused() || a.Hints > 0 {
			s.sayFeedback(a.Feedback())
		}
		if a.IsOver() {
			return errDone
		}
		if a.IsRefused() {
			s.say("Try again.")
		}
		return nil
	}
	return s.run(activity{
		board: func() *rules.Position { return a.Now },
		scene: func() (query.Scene, error) { return query.Scene{}, errThinkFirst },
		move: func(text string) error {
			m, err := readMove(a.Now, text)
			if err != nil {
				return err
			}
			return follow(a.Try(s.ctx, m))
		},
		commands: []command{
			{"hint", "", "gives the method's step, then the piece, then the move", act(func() error { return follow(a.Hint(s.ctx)) })},
			{"task", "", "repeats what to do", act(func() error { s.say(a.Task()); return nil })},
			{"line", "", "gives the moves that refute your try", s.tell(func() string { return proof(a.Remark) })},
		},
	})
}
