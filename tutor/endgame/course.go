// Package endgame is the endgame course: its exercises, the opponent that tests them, and the student's record.
package endgame

import (
	"time"

	"kibitz/analysis/ending"
	"kibitz/store"
	"kibitz/tutor/engines"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
	"kibitz/tutor/settings"
)

// Course is safe for concurrent use.
type Course struct {
	DB       *store.DB
	Settings *settings.Student
	Engines  *engines.Engines
	Profiles *profile.Profiles
	Now      func() time.Time
}

// Begin deals a topic's next position, which is never new again. It fails if there is no engine to play it.
func (c *Course) Begin(topic ending.Topic) (Attempt, error) {
	if _, err := c.Engines.Pool(); err != nil {
		return Attempt{}, err
	}
	record, err := store.Endgames.Change(c.DB, string(topic), func(r *store.Endgame) { r.Dealt++ })
	if err != nil {
		return Attempt{}, err
	}
	return c.attempt(nth(topic, record.Dealt-1), func(solved bool) error { return c.record(topic, solved) }), nil
}

// Practise starts any exercise, and records nothing of it.
func (c *Course) Practise(e Exercise) Attempt { return c.attempt(e, func(bool) error { return nil }) }

func (c *Course) attempt(e Exercise, record func(solved bool) error) Attempt {
	referee := Referee{c.Engines, c.Settings.Rating()}
	return Attempt{Exercise: e, Now: e.Position, referee: referee, audience: c.Settings.Audience(e.Student()), record: record}
}

// record stores how a new position went. A topic that is passed is graded once a day: when it is due, or if it is failed.
func (c *Course) record(topic ending.Topic, solved bool) error {
	today := schedule.DayOf(c.Now())
	_, err := store.Endgames.Change(c.DB, string(topic), func(r *store.Endgame) {
		isPassed, grade := r.Memory.Last != "", store.Good
		r.Last, r.Streak = today, r.Streak+1
		if !solved {
			r.Streak, grade = 0, store.Lapse
		}
		isDue := schedule.Due(store.Card{Memory: r.Memory}, today)
		if !isPassed && r.Streak >= PassStreak || isDue || isPassed && !solved && r.Memory.Last != today {
			r.Memory = schedule.Review(r.Memory, grade, today)
		}
	})
	return err
}
