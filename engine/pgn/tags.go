package pgn

import (
	"cmp"
	"strconv"
	"strings"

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

// NationalTag follows "White" or "Black" in the name of the tag for a national federation's rating.
const NationalTag = "NationalElo"

// Rating returns a side's rating, or else their national one, or 0 if it is absent or not a rating.
func (t Tags) Rating(c rules.Color) int {
	// A question mark after a rating says that it is provisional.
	rating, err := strconv.Atoi(strings.TrimSuffix(cmp.Or(t.Get(c.String()+"Elo"), t.Get(c.String()+NationalTag)), "?"))
	if err != nil || rating < 0 || rating > maxRating {
		return 0
	}
	return rating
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

// Host returns the name of a site as a tag gives it, or "".
func (s Site) Host() string { return map[Site]string{Lichess: "lichess.org", ChessCom: "chess.com"}[s] }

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
