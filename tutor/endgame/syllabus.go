package endgame

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/analysis/ending"
	"kibitz/store"
	"kibitz/tutor/lesson"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

// PassStreak is how many new positions in a row must be solved with no help to pass a topic.
const PassStreak = 3

// Topic is how one topic stands for the student.
type Topic struct {
	Key    ending.Topic
	Lesson *lesson.Lesson
	store.Endgame
	IsDue bool

	// What their own games show.
	Games int     // in which they have had it
	Lost  int     // half points
	Peers float64 // those that peers would have lost in the same positions
	Game  store.GameID
	Index int // of a move in that game: the latest that lost anything, or else the latest
}

// IsPassed reports whether the topic has been.
func (t Topic) IsPassed() bool { return t.Memory.Last != "" }

// IsKnown reports whether the placement test has put the student past the topic.
func (t Topic) IsKnown() bool { return t.Known != nil && *t.Known }

// Next returns the exercise that the topic will set.
func (t Topic) Next() Exercise { return nth(t.Key, t.Dealt) }

// Syllabus is every topic, in order.
type Syllabus []Topic

// Open returns the syllabus. It searches nothing.
func (c *Course) Open() (Syllabus, error) {
	p, err := c.Profiles.Open()
	if err != nil {
		return nil, err
	}
	return c.Syllabus(p)
}

// Syllabus is [Course.Open] for whoever has the profile.
func (c *Course) Syllabus(p profile.Profile) (s Syllabus, err error) {
	today := schedule.DayOf(c.Now())
	err = c.DB.View(func(tx *store.Tx) error {
		for _, key := range ending.Topics() {
			record, _, err := store.Endgames.Get(tx, string(key))
			if err != nil {
				return err
			}
			l, _ := lesson.ByKey(string(key))
			s = append(s, Topic{Key: key, Lesson: l, Endgame: record, IsDue: schedule.Due(store.Card{Memory: record.Memory}, today)})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, g := range p.Games {
		for _, v := range g.Endings {
			if i := s.Index(v.Topic); i >= 0 {
				t := &s[i]
				if v.Lost > 0 || t.Lost == 0 {
					t.Game, t.Index = g.ID, v.Index
				}
				t.Games, t.Lost, t.Peers = t.Games+1, t.Lost+v.Lost, t.Peers+v.Peers
			}
		}
	}
	return s, nil
}

// Topic returns one of the syllabus, without what the student's games show.
func (c *Course) Topic(key ending.Topic) (Topic, error) {
	s, err := c.Syllabus(profile.Profile{})
	if i := s.Index(key); i >= 0 {
		return s[i], nil
	}
	return Topic{}, cmp.Or(err, fmt.Errorf("the endgame course has no topic %q", key))
}

// Index returns the place of a topic, or -1.
func (s Syllabus) Index(key ending.Topic) int {
	return slices.IndexFunc(s, func(t Topic) bool { return t.Key == key })
}

// IsBegun reports whether the student has taken the placement test or played an exercise.
func (s Syllabus) IsBegun() bool {
	return slices.ContainsFunc(s, func(t Topic) bool { return t.Known != nil || t.Dealt > 0 })
}

// Next returns the place of the topic to work on, and false if none is left: one that is due, or else the open one
// that has cost most in the student's games, or else the first that they do not know.
func (s Syllabus) Next() (int, bool) {
	urgency := func(t Topic) int {
		switch {
		case t.IsDue:
			return 1_000_000
		case t.IsPassed():
			return 0
		case t.Lost > 0:
			return 2 + t.Lost
		case t.IsKnown():
			return 1
		}
		return 2
	}
	best := slices.MaxFunc(s, func(a, b Topic) int { return cmp.Compare(urgency(a), urgency(b)) })
	return s.Index(best.Key), urgency(best) > 0
}
