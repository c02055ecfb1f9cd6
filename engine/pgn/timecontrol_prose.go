package pgn

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// rewording puts one way of writing a part of a time control into the form that proseAmount reads.
type rewording struct {
	pattern *regexp.Regexp
	with    string
}

var rewordings = []rewording{
	{regexp.MustCompile(`(?:from|at|with|after) move \d+`), ""},
	{regexp.MustCompile(`\b(?:sd|g)/?(\d)`), " game $1"},                                        // G/90, SD/30
	{regexp.MustCompile(`(?:d|delay|inc|increment)[ /:]*(\d+)(?:\s*$|\s*[,;])`), " ${1}s "},     // d5, inc 30
	{regexp.MustCompile(`(\d+)(?:\s*/\s*| in )(\d)`), "$1 moves $2"},                            // 40/90, 1 in 3 days
	{regexp.MustCompile(`([a-z'])\s*/\s*(\d+)(?: moves)?`), "$1 $2 moves"},                      // 90'/40
	{regexp.MustCompile(`(\d+) ?h[a-z]* ?(?:and )?(\d\d)(?: ?min[a-z]*|m\b|'|\b)`), "$1:$2:00"}, // 1h30
	{regexp.MustCompile(`"|''`), "s"},
	{regexp.MustCompile(`'`), "m"},
}

var (
	// proseAmount matches a number or a clock's reading, and the word after it.
	proseAmount = regexp.MustCompile(`(\d+(?:[.:]\d+)*)(\s*)([a-z]*)`)
	// lateIncrement matches an increment that only the last period has.
	lateIncrement = regexp.MustCompile(`(?:from|at|with|after) move \d\d`)
)

var timeUnits = map[string]time.Duration{
	"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
	"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
	"d": 24 * time.Hour, "day": 24 * time.Hour, "days": 24 * time.Hour,
}

// amount is a time as it was written.
type amount struct {
	number time.Duration // the number, as if it were seconds
	unit   time.Duration // 0 if none was given
}

// prosePeriods reads a time control as people and other programs write it: "90 minutes + 30 seconds per
// move", "40/90, SD/30 d5", "5|1", "3 days per move". The numbers of moves and the times are each taken in
// order, and other words are passed over. It returns nothing for text that it cannot follow.
func prosePeriods(text string) []Period {
	text = strings.ToLower(text)
	moveCounts, amounts := proseAmounts(text)
	var periods []Period
	var increment time.Duration
	for i, a := range amounts {
		// A bare number opens a period only where a count of moves has ended the one before.
		opensPeriod := a.unit > time.Second || a.unit == 0 && len(periods) <= len(moveCounts)
		if i > 0 && !opensPeriod {
			increment = a.number
			continue
		}
		periods = append(periods, Period{Time: a.periodTime()})
	}
	for i := range periods {
		if i < len(moveCounts) {
			periods[i].Moves = moveCounts[i]
		}
		if i == len(periods)-1 || !lateIncrement.MatchString(text) {
			periods[i].Increment = increment
		}
	}
	return periods
}

// proseAmounts returns the numbers of moves and the times in a text, or nothing if one of them makes no sense.
func proseAmounts(text string) (moveCounts []int, amounts []amount) {
	for _, r := range rewordings {
		text = r.pattern.ReplaceAllString(text, r.with)
	}
	for _, match := range proseAmount.FindAllStringSubmatch(text, -1) {
		digits, space, word := match[1], match[2], match[3]
		if word == "move" || word == "moves" {
			count, _ := strconv.Atoi(digits)
			moveCounts = append(moveCounts, count)
			continue
		}
		number, ok := parseClock(digits)
		a := amount{number, timeUnits[word]}
		if strings.Count(digits, ":") == 2 {
			a = amount{number / 60, time.Minute}
		}
		unknownUnit := space == "" && word != "" && timeUnits[word] == 0
		if !ok || unknownUnit || number.Seconds()*a.unit.Seconds() > maxSeconds {
			return nil, nil
		}
		amounts = append(amounts, a)
	}
	return moveCounts, amounts
}

// periodTime returns the amount as a period's time, for which a small bare number is minutes.
func (a amount) periodTime() time.Duration {
	switch {
	case a.unit != 0:
		return a.number * (a.unit / time.Second)
	case a.number < longestInMinutes*time.Second:
		return a.number * 60
	}
	return a.number
}
