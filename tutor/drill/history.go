package drill

import (
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/schedule"
)

// Tally sums up some answers. Skipped cards are not among those Tried.
type Tally struct {
	Tried  int           `json:"tried"`
	Solved int           `json:"solved"`
	Spent  time.Duration `json:"-"`
}

func (t *Tally) add(a store.Answer) {
	if a.Grade != 0 {
		t.Tried, t.Spent = t.Tried+1, t.Spent+a.Spent
	}
	if a.Grade.Solved() {
		t.Solved++
	}
}

// Day is one day's drills.
type Day struct {
	Day store.Day `json:"day"`
	Tally
}

// Trained is today's work on one skill.
type Trained struct {
	Key, Name string
	Tally
	Before, After float64 // its mastery
	Level         int     // of the puzzles of which the student would solve half; 0 until they have answered enough
}

// History is where the student's drills stand.
type History struct {
	Days   []Day // those with an answer, the oldest first
	Today  Day
	Streak int // days drilled, with rest days allowed between

	Load     schedule.Load
	Left     int // of today's session, in cards, of which a game counts as several
	Spare    int // cards that the daily cap still allows
	Due      int // cards due today
	Tomorrow int // and by tomorrow
}

// MinutesLeft returns how long the rest of today's session takes.
func (h History) MinutesLeft() int { return h.Load.Minutes(h.Left) }

// Recent returns every one of the last so many days up to today, drilled or not.
func (h History) Recent(days int) []Day {
	recent := make([]Day, days)
	for i := range recent {
		recent[i].Day = schedule.After(h.Today.Day, i+1-days)
	}
	for _, d := range h.Days {
		if i := days - 1 - schedule.Between(d.Day, h.Today.Day); i >= 0 && i < days {
			recent[i] = d
		}
	}
	return recent
}

// History returns the student's drill history.
func (ds *Drills) History() (History, error) {
	today := schedule.DayOf(ds.Now())
	tomorrow := schedule.After(today, 1)
	r, err := ds.read(today, tomorrow)
	days, cards := r.days, r.known
	h, done := History{Today: Day{Day: today}, Load: ds.loadOn(today, days)}, 0
	var drilled []store.Day
	for _, record := range days {
		day := Day{Day: record.Day}
		for i, a := range record.Answers {
			if gap, isKnown := took(record.Answers, i); isKnown {
				a.Spent = gap
			}
			day.add(a)
		}
		if day.Day == today {
			h.Today, done = day, loadOf(record.Answers)
		}
		if day.Tried > 0 {
			h.Days, drilled = append(h.Days, day), append(drilled, day.Day)
		}
	}
	h.Streak, h.Left, h.Spare = schedule.Streak(drilled, today), h.Load.Allowance(0, done), h.Load.Allowance(h.Load.Cap, done)
	h.Due, h.Tomorrow = countDue(cards, today, h.Load), countDue(cards, tomorrow, h.Load)
	return h, err
}

// countDue counts the cards that are due by a day. Lines count only up to their share of it.
func countDue(cards []store.Card, by store.Day, load schedule.Load) int {
	var lines, others int
	for _, c := range cards {
		switch {
		case !schedule.Due(c, by):
		case c.Kind == openings.CardKind:
			lines++
		default:
			others++
		}
	}
	return others + min(lines, linesADay(load))
}

// Summary is the history, with what today's answers have done.
type Summary struct {
	History
	Trained []Trained // in the order of first appearance
}

// Summary returns where the student's drills stand after a session.
func (ds *Drills) Summary() (s Summary, err error) {
	if s.History, err = ds.History(); err != nil {
		return s, err
	}
	today, err := store.DrillDays.Load(ds.DB, s.Today.Day)
	if err != nil {
		return s, err
	}
	after, err := ds.Profiles.Open()
	before := after.BeforeAnswers(schedule.Midnight(ds.Now(), 0))
	for _, a := range today.Answers {
		if a.Skill == "" || a.Grade == 0 {
			continue
		}
		i := slices.IndexFunc(s.Trained, func(t Trained) bool { return t.Key == a.Skill })
		if i < 0 {
			was, _ := before.Find(a.Skill)
			is, _ := after.Find(a.Skill)
			trained := Trained{Key: a.Skill, Name: is.Name, Before: was.Mastery.Level, After: is.Mastery.Level, Level: after.Level(a.Skill).DisplayRating()}
			i, s.Trained = len(s.Trained), append(s.Trained, trained)
		}
		s.Trained[i].add(a)
	}
	return s, err
}
