package pgn

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

// Time returns when the game began, as exactly as the tags say: a missing month or day is the
// first, and a missing time is midnight. It is in UTC, and is zero if not even the year is known.
func (t Tags) Time() time.Time {
	day, known := ParseDate(t.Get("UTCDate"))
	if known == NoDate {
		day, known = ParseDate(t.Get("Date"))
	}
	clock, err := time.Parse(time.TimeOnly, cmp.Or(t.Get("UTCTime"), t.Get("Time"), t.Get("StartTime")))
	if err != nil || known == NoDate {
		return day
	}
	return time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, time.UTC)
}

// DateLayout is how PGN writes a date, for [time.Time.Format].
const DateLayout = "2006.01.02"

// Precision is how much of a date is known. More is better.
type Precision uint8

// The precisions.
const (
	NoDate Precision = iota
	ToYear
	ToMonth
	ToDay         // spelt as people do
	ToStandardDay // spelt with the year first, as PGN does
)

// The spellings of a date, once its parts are joined by spaces.
var (
	yearFirst  = [...]string{ToYear: "2006", ToMonth: "2006 1", ToDay: "2006 1 2"}
	inWords    = []string{"2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "2006 Jan 2", "20060102"}
	monthWords = []string{"January 2006", "Jan 2006"}

	ordinal = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
)

// ParseDate reads as much of a date as is certain. With the year last, dots mean that the day is first. Slashes
// and dashes may mean either, so 01/02/2024 is no date, and 13/02/2024 is one.
func ParseDate(text string) (time.Time, Precision) {
	if day, err := time.Parse(DateLayout, text); err == nil && day.Year() > 0 {
		return day, ToStandardDay
	}
	text = ordinal.ReplaceAllString(text, "$1")
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".-/, ", r) })
	parts = parts[:min(len(parts), 3)]
	if len(parts) == 3 {
		parts[2], _, _ = strings.Cut(parts[2], "T") // a time follows
	}
	if day, ok := parseAny(parts, inWords...); ok {
		return day, ToDay
	}
	if month, ok := parseAny(parts, monthWords...); ok {
		return month, ToMonth
	}
	for n := len(parts); n > 0; n-- {
		if day, ok := parseAny(parts[:n], yearFirst[n]); ok {
			return day, Precision(n)
		}
	}
	dayFirst, isDayFirst := parseAny(parts, "2 1 2006")
	monthFirst, isMonthFirst := parseAny(parts, "1 2 2006")
	switch {
	case isDayFirst && (!isMonthFirst || strings.Contains(text, ".") || dayFirst.Equal(monthFirst)):
		return dayFirst, ToDay
	case isMonthFirst && !isDayFirst:
		return monthFirst, ToDay
	}
	return time.Time{}, NoDate
}

func parseAny(parts []string, layouts ...string) (time.Time, bool) {
	for _, layout := range layouts {
		if day, err := time.Parse(layout, strings.Join(parts, " ")); err == nil && day.Year() > 0 {
			return day, true
		}
	}
	return time.Time{}, false
}
