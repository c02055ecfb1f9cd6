package schedule

import (
	"cmp"
	"math"
	"time"

	"kibitz/store"
)

// What an answer does to a blindspot's mastery, and to the days until it is due again.
const (
	rightGain, ease      = 0.05, 2.5
	slowGain, slowEase   = 0.02, 1.5
	wrongCost            = 0.03
	longestBlindspotRest = 120
)

// Train moves a blindspot's mastery by an answer. Every answer moves the level, but the interval grows only
// when the blindspot is due, or five right answers in one sitting would put it off for months.
func Train(m *store.Mastery, grade store.Grade, now time.Time) {
	m.Ease = cmp.Or(m.Ease, ease)
	gain, growth := rightGain, m.Ease
	if grade == store.Hard {
		gain, growth = slowGain, slowEase
	}
	switch {
	case grade == store.Lapse:
		gain, m.Interval = -wrongCost, 1
	case m.Due.IsZero() || BlindspotDue(*m, DayOf(now)):
		m.Interval = min(max(int(math.Round(float64(m.Interval)*growth)), 1), longestBlindspotRest)
	default:
		m.Level += gain
		return
	}
	m.Level += gain
	m.Due = Midnight(now, m.Interval)
}

// BlindspotDue reports whether a blindspot's interval has run out by a day. A date that lies further off
// than the interval, and a change of time zone, was set by a wrong clock and does not count.
func BlindspotDue(m store.Mastery, day store.Day) bool {
	left := Between(day, DayOf(m.Due))
	return !m.Due.IsZero() && (left <= 0 || left > m.Interval+1)
}
