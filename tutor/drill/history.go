package drill

import (
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/profile"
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

// Trained is today's work on one blindspot.
type Trained struct {
	Key, Name string
	Tally
	Before, After float64 // its mastery
}

// History is where the student's drills stand.
type History struct {
	Days    []Day // those with an answer, the oldest first
	Today   Day
	Trained []Trained // today, in the order of first appearance
	Streak  int       // days drilled, with rest days allowed between

	Left     int // cards of today's session still to do
	Spare    int // cards that the daily cap still allows
	Due      int // cards due today
	Tomorrow int // and by tomorrow
}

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

// ReadHistory returns the student's drill history.
func ReadHistory(t *tutor.Tutor) (History, error) {
	today := schedule.DayOf(t.Now())
	tomorrow := schedule.After(today, 1)
	var (
		days  []store.DrillDay
		cards []store.Card
	)
	err := t.DB.View(func(tx *store.Tx) (err error) {
		if days, err = store.DrillDays.Shared(tx); err == nil {
			cards, err = liveCards(tx, tomorrow)
		}
		return err
	})
	h, done := History{Today: Day{Day: today}}, 0
	var drilled []store.Day
	for _, record := range days {
		day := Day{Day: record.Day}
		for _, a := range record.Answers {
			day.add(a)
		}
		if day.Day == today {
			h.Today, h.Trained, done = day, trained(record.Answers), len(record.Answers)
		}
		if day.Tried > 0 {
			h.Days, drilled = append(h.Days, day), append(drilled, day.Day)
		}
	}
	h.Streak, h.Left, h.Spare = schedule.Streak(drilled, today), schedule.Allowance(0, done), schedule.Allowance(schedule.DailyCap, done)
	for _, c := range cards {
		if schedule.Due(c, today) {
			h.Due++
		}
		if schedule.Due(c, tomorrow) {
			h.Tomorrow++
		}
	}
	return h, err
}

func trained(answers []store.Answer) []Trained {
	var all []Trained
	for _, a := range answers {
		if a.Blindspot == "" || a.Grade == 0 {
			continue
		}
		i := slices.IndexFunc(all, func(t Trained) bool { return t.Key == a.Blindspot })
		if i < 0 {
			i, all = len(all), append(all, Trained{Key: a.Blindspot, Name: profile.Name(a.Blindspot), Before: a.Mastery[0]})
		}
		all[i].add(a)
		all[i].After = a.Mastery[1]
	}
	return all
}
