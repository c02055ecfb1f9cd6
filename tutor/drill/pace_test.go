package drill_test

import (
	"testing"
	"time"

	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
)

// drillAt does a day's session at one pace, with an hour's break after its third card.
func drillAt(t *testing.T, s *drilltest.Student, pace time.Duration) (worked time.Duration, calm int) {
	session := must(s.Drills.Deal(drill.Request{}))
	for i, c := range session.Cards {
		if i == 3 {
			s.Time = s.Time.Add(time.Hour)
		}
		s.Time, worked = s.Time.Add(pace), worked+pace
		answer(t, s, c, true)
	}
	return worked, kindsIn(session)["calm"]
}

func TestTheSessionFitsItsMinutesAtTheStudentsOwnPace(t *testing.T) {
	for _, pace := range []time.Duration{30 * time.Second, 100 * time.Second} {
		s := drilltest.New(t)
		first := s.Time
		var worked time.Duration
		var calm [6]int
		for day := range calm {
			s.Time = first.AddDate(0, 0, day)
			if h := must(s.Drills.History()); h.MinutesLeft() != 10 {
				t.Errorf("at %v, day %d promises %d minutes", pace, day, h.MinutesLeft())
			}
			worked, calm[day] = drillAt(t, s, pace)
			if h := must(s.Drills.History()); h.Left != 0 || h.Today.Spent < worked-2*pace || h.Today.Spent > worked {
				t.Errorf("at %v, after %v of work: %d cards left, and %v reported", pace, worked, h.Left, h.Today.Spent)
			}
		}
		if worked < 9*time.Minute || worked > 12*time.Minute || calm[4]+calm[5] == 0 {
			t.Errorf("at %v a card, ten minutes took %v, with calm cards %v", pace, worked, calm)
		}
	}
}
