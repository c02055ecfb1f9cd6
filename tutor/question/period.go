package question

import (
	"strings"
	"time"
)

// periodAt reads the days that some words begin by naming, and returns how many words that takes, or 0.
func periodAt(words []word, now time.Time) (since, until time.Time, length int) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	at := func(i int) word {
		if i < len(words) {
			return words[i]
		}
		return word{}
	}
	first, second := at(0).text, at(1).text
	back := func(unit string, n int) (time.Time, bool) {
		step, known := map[string][3]int{"day": {0, 0, 1}, "week": {0, 0, 7}, "month": {0, 1, 0}, "year": {1, 0, 0}}[strings.TrimSuffix(unit, "s")]
		return today.AddDate(-n*step[0], -n*step[1], -n*step[2]), known
	}
	if day, err := time.Parse(time.DateOnly, first); err == nil {
		return day, day, 1
	}
	for ago := range 7 {
		if day := today.AddDate(0, 0, -ago); strings.TrimSuffix(first, "s") == strings.ToLower(day.Weekday().String()) {
			return day, day, 1
		}
	}
	month, year := today.AddDate(0, 0, 1-today.Day()), today.AddDate(0, 0, 1-today.YearDay())
	monday, yesterday := today.AddDate(0, 0, -(int(today.Weekday())+6)%7), today.AddDate(0, 0, -1)
	saturday := today.AddDate(0, 0, -(int(today.Weekday())+1)%7)
	named := map[string][2]time.Time{
		"today": {today, today}, "todays": {today, today}, "tonight": {today, today}, "this morning": {today, today}, "this afternoon": {today, today}, "this evening": {today, today},
		"yesterday": {yesterday, yesterday}, "yesterdays": {yesterday, yesterday}, "last night": {yesterday, today}, "last nights": {yesterday, today},
		"this week": {monday, today}, "last week": {monday.AddDate(0, 0, -7), monday.AddDate(0, 0, -1)}, "weekend": {saturday, saturday.AddDate(0, 0, 1)},
		"this month": {month, today}, "last month": {month.AddDate(0, -1, 0), month.AddDate(0, 0, -1)},
		"this year": {year, today}, "last year": {year.AddDate(-1, 0, 0), year.AddDate(0, 0, -1)},
	}
	for length, phrase := range []string{1: first, 2: first + " " + second} {
		if days, is := named[phrase]; is {
			return days[0], days[1], length
		}
	}
	if first == "since" && len(words) > 1 {
		since, _, length = periodAt(words[1:], now)
		if length > 0 {
			return since, today, length + 1
		}
	}
	isLast := func(text string) bool { return text == "last" || text == "past" }
	looksBack := isLast(first) && numberOf(at(1)) > 0 || first == "the" && isLast(second) // "last 3 weeks", "the past week"
	if day, is := back(at(2).text, max(numberOf(at(1)), 1)); is && looksBack {
		return day, today, 3
	}
	if day, is := back(second, max(numberOf(at(0)), 1)); is && at(2).text == "ago" && strings.HasPrefix(second, "day") {
		return day, day, 3
	} else if is && at(2).text == "ago" {
		return day, today, 3
	}
	return dateAt(at(0), at(1), at(2), today)
}

// dateAt reads "March", "March 2024", "3 March", "March 3rd" or "in 2024". With no year it is the latest that is not in the future.
func dateAt(first, second, third word, today time.Time) (since, until time.Time, length int) {
	const firstYear, lastDay = 1990, 31
	isYear := func(w word) bool {
		return numberOf(w) > firstYear && numberOf(w) <= today.Year() && numberOf(w) != 2000
	}
	if first.text == "in" && isYear(second) {
		since = time.Date(numberOf(second), 1, 1, 0, 0, 0, 0, time.UTC)
		return since, since.AddDate(1, 0, -1), 2
	}
	if monthOf(first) == 0 && numberOf(first) > 0 && second.text == "of" {
		second, third, length = third, word{}, 1
	}
	month, day, next := monthOf(first), numberOf(second), third
	switch {
	case month == 0 && monthOf(second) != 0 && numberOf(first) > 0 && numberOf(first) <= lastDay:
		month, day, length = monthOf(second), numberOf(first), length+2
	case month != 0 && day > 0 && day <= lastDay:
		length = 2
	case month != 0 && (first.text != "may" || isYear(second)):
		day, next, length = 0, second, 1
	case first.text == "in" && second.text == "may":
		month, day, length = time.May, 0, 2
	default:
		return since, until, 0
	}
	since = time.Date(today.Year(), month, max(day, 1), 0, 0, 0, 0, time.UTC)
	if isYear(next) {
		since, length = since.AddDate(numberOf(next)-today.Year(), 0, 0), length+1
	} else if since.After(today) {
		since = since.AddDate(-1, 0, 0)
	}
	if day == 0 {
		return since, since.AddDate(0, 1, -1), length
	}
	return since, since, length
}

func monthOf(w word) time.Month {
	for m := time.January; m <= time.December; m++ {
		if name := strings.ToLower(m.String()); w.text == name || w.text == name[:3] {
			return m
		}
	}
	return 0
}
