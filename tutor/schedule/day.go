// Package schedule decides when cards and blindspots come back, and how much one day may hold.
// Every function is pure. A day is a date in the time zone of the clock that it is given.
package schedule

import (
	"time"

	"kibitz/store"
)

// DayOf returns the date of a time where that time is.
func DayOf(t time.Time) store.Day { return store.Day(t.Format(time.DateOnly)) }

// Date returns the start of a day in UTC, where every day is as long as the next.
func Date(day store.Day) time.Time {
	date, _ := time.Parse(time.DateOnly, string(day)) // the zero Day is the zero time
	return date
}

// After returns the day that is some days later.
func After(day store.Day, days int) store.Day { return DayOf(Date(day).AddDate(0, 0, days)) }

// Between returns the number of days from one to another.
func Between(from, to store.Day) int { return int(Date(to).Sub(Date(from)).Hours() / 24) }

// Midnight returns the start of the day so many days after a time's, where that time is.
func Midnight(t time.Time, days int) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day()+days, 0, 0, 0, 0, t.Location())
}
