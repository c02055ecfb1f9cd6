package history

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/source"
)

// TrendGames is how many of the latest rated games a trend is drawn from.
const TrendGames = 100

// Trend is the student's rating in the pool that they have lately played most: one speed on one site.
type Trend struct {
	Site    pgn.Site  `json:"site"`
	Speed   pgn.Speed `json:"speed"`
	Ratings []int     `json:"ratings"` // before each game, oldest first, on the site's scale
}

// Now returns the latest rating, or 0 if there is none.
func (t Trend) Now() int {
	if len(t.Ratings) == 0 {
		return 0
	}
	return t.Ratings[len(t.Ratings)-1]
}

// Pool names the site and the speed, as "Lichess blitz".
func (t Trend) Pool() string {
	return cmp.Or(strings.TrimSpace(source.Title(t.Site)+" "+string(t.Speed)), "rated games")
}

// Values returns the ratings as a chart takes them.
func (t Trend) Values() []float64 {
	values := make([]float64, len(t.Ratings))
	for i, rating := range t.Ratings {
		values[i] = float64(rating)
	}
	return values
}

// TrendOf returns the trend of some entries, which are the latest first. Bullet counts only if there is
// nothing else.
func TrendOf(entries []store.Entry) Trend {
	return TrendAmong(entries, func(pgn.Speed) bool { return true })
}

// TrendAmong is TrendOf for the games at some speeds.
func TrendAmong(entries []store.Entry, includes func(pgn.Speed) bool) Trend {
	type pool struct {
		site  pgn.Site
		speed pgn.Speed
	}
	var most pool
	ratings, seen := map[pool][]int{}, 0
	weight := func(p pool) int {
		if p.speed == pgn.Bullet || len(ratings[p]) == 0 {
			return len(ratings[p])
		}
		return TrendGames + len(ratings[p])
	}
	for i := 0; i < len(entries) && seen < TrendGames; i++ {
		if rating := ownRating(&entries[i]); rating > 0 && includes(entries[i].Speed) {
			p := pool{entries[i].Site, entries[i].Speed}
			ratings[p], seen = append(ratings[p], rating), seen+1
			if weight(p) > weight(most) {
				most = p
			}
		}
	}
	slices.Reverse(ratings[most])
	return Trend{most.site, most.speed, ratings[most]}
}

// ownRating returns the student's rating in a game against a person, or 0. A federation's rating is on no
// scale that the student can choose, and does not count.
func ownRating(e *store.Entry) int {
	if side, plays := e.Student.Color(); plays && e.Origin != store.Played && e.RatingScale != pgn.FIDE {
		return e.Ratings[side]
	}
	return 0
}
