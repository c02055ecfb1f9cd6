package pgn

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"kibitz/engine/rules"
)

// Tag is a tag pair.
type Tag struct{ Name, Value string }

// Tags are a game's tags in their order. Names match in any case.
type Tags []Tag

// Get returns a tag's value, or "" if it is absent or only says that it is unknown ("?").
func (t Tags) Get(name string) string {
	for _, tag := range t {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) && tag.Value != "?" {
			return tag.Value
		}
	}
	return ""
}

// Set replaces a tag's value, or adds the tag at the end.
func (t *Tags) Set(name, value string) {
	for i, tag := range *t {
		if strings.EqualFold(tag.Name, name) {
			(*t)[i].Value = value
			return
		}
	}
	*t = append(*t, Tag{name, value})
}

// Player returns the name of a side's player, or "".
func (t Tags) Player(c rules.Color) string { return t.Get(c.String()) }

// maxRating is above the rating of any person or engine.
const maxRating = 5000

// Rating returns a side's rating, or 0 if it is absent or not a rating.
func (t Tags) Rating(c rules.Color) int {
	// A question mark after a rating says that it is provisional.
	rating, err := strconv.Atoi(strings.TrimSuffix(t.Get(c.String()+"Elo"), "?"))
	if err != nil || rating < 0 || rating > maxRating {
		return 0
	}
	return rating
}

// Time returns when the game began, as exactly as the tags say: a missing month or day is the
// first, and a missing time is midnight. It is in UTC, and is zero if not even the year is known.
func (t Tags) Time() time.Time {
	day := parseDate(t.Get("UTCDate"))
	if day.IsZero() {
		day = parseDate(t.Get("Date"))
	}
	clock, err := time.Parse(time.TimeOnly, cmp.Or(t.Get("UTCTime"), t.Get("Time"), t.Get("StartTime")))
	if err != nil || day.IsZero() {
		return day
	}
	return time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), clock.Second(), 0, time.UTC)
}

// parseDate reads as much of a date as is valid. The year must come first: 01/02/2024 could be two days.
func parseDate(text string) time.Time {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".-/ T", r) })
	for n := min(len(parts), 3); n > 0; n-- {
		if day, err := time.Parse("2006.1.2"[:2+2*n], strings.Join(parts[:n], ".")); err == nil && day.Year() > 0 {
			return day
		}
	}
	return time.Time{}
}

// Site is where a game was played, as far as that decides the scale of its ratings.
type Site string

// The sites.
const (
	Lichess   Site = "lichess"
	ChessCom  Site = "chesscom"
	OtherSite Site = "other"
)

// Site returns where the game was played. A game that Lichess only relayed, or keeps in a study, was
// played elsewhere.
func (t Tags) Site() Site {
	switch site := strings.ToLower(cmp.Or(t.URL(), t.Get("Site"))); {
	case strings.Contains(site, "/broadcast/") || strings.Contains(site, "/study/"):
		return OtherSite
	case strings.Contains(site, "lichess.org"):
		return Lichess
	case strings.HasPrefix(site, "chess.com") || strings.Contains(site, "/chess.com") || strings.Contains(site, ".chess.com"):
		return ChessCom
	}
	return OtherSite
}

// URL returns the web address that the tags give for the game, or "". Outside Lichess and Chess.com,
// a whole event may share one.
func (t Tags) URL() string {
	for _, name := range [...]string{"Link", "GameURL", "Site"} {
		if url := t.Get(name); strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://") {
			return url
		}
	}
	return ""
}
