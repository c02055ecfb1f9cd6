package schedule

import (
	"math"
	"time"

	"kibitz/store"
)

// Mastery is how far a blindspot has been trained. It is never stored: it is what answers and games, taken in
// their order, make of the zero Mastery. Days are given as [Date] returns them.
type Mastery struct {
	Level    float64   // from 0 to 1
	Setback  float64   // what relapses have taken from the level since the last clean game
	Interval int       // in days
	Due      time.Time // the day on which it comes back; zero if it has never been set
	Fixed    bool      // real games have shown the misses to have fallen
}

// DrilledLevel is the highest mastery of a blindspot that real games have not shown to be fixed.
const DrilledLevel = 0.8

// What an answer or a relapse does to the level, and to the days until the blindspot is due again.
const (
	rightGain, rightGrowth = 0.05, 2.5
	slowGrowth             = 1.5
	wrongCost              = 0.03
	relapseCost            = 0.10
	longestBlindspotRest   = 120
)

const oneDay = 24 * time.Hour

// Answer takes in an answer. Only a new position moves the level, since another's answer may be remembered. The
// interval grows only when the blindspot is due, or five right answers in one sitting would put it off for months.
func (m *Mastery) Answer(grade store.Grade, isNew bool, day time.Time) {
	gain, growth := rightGain, rightGrowth
	if grade == store.Hard {
		growth = slowGrowth
	}
	switch {
	case grade == store.Lapse:
		gain = -wrongCost
		m.rest(1, day)
	case m.Due.IsZero() || m.IsDue(day):
		m.rest(min(max(int(math.Round(float64(m.Interval)*growth)), 1), longestBlindspotRest), day)
	}
	if isNew {
		m.SetLevel(m.Level + gain)
	}
}

// Relapse takes in a game in which the blindspot showed again. It is then due by the next day.
func (m *Mastery) Relapse(day time.Time) {
	cost := min(relapseCost, m.Level)
	m.Level, m.Setback, m.Interval = m.Level-cost, m.Setback+cost, 1
	if tomorrow := day.Add(oneDay); m.Due.IsZero() || m.Due.After(tomorrow) {
		m.Due = tomorrow
	}
}

// CleanGame takes in a game in which every chance was passed. It gives back what relapses took, or merely playing
// on at the same rate of misses would wear mastery down.
func (m *Mastery) CleanGame() {
	m.SetLevel(m.Level + m.Setback)
	m.Setback = 0
}

// Fix takes in the proof that real games have improved.
func (m *Mastery) Fix() { m.Fixed, m.Level = true, 1 }

// SetLevel sets the level, as far as its limits allow.
func (m *Mastery) SetLevel(level float64) {
	highest := DrilledLevel
	if m.Fixed {
		highest = 1
	}
	m.Level = min(max(level, 0), highest)
}

// IsDue reports whether the blindspot's interval has run out by a day.
func (m *Mastery) IsDue(day time.Time) bool { return !m.Due.IsZero() && !m.Due.After(day) }

func (m *Mastery) rest(days int, from time.Time) {
	m.Interval, m.Due = days, from.Add(time.Duration(days)*oneDay)
}
