package history

import (
	"slices"

	"kibitz/engine/pgn"
	"kibitz/store"
)

// TrendGames is how many of the latest rated games a trend is drawn from.
const TrendGames = 100

// Trend is the student's rating in the pool that they have lately played most: one speed on one site.
type Trend struct {
	Site    pgn.Site
	Speed   pgn.Speed
	Ratings []int // before each game, oldest first, on the site's scale
}

// Now returns the latest rating, or 0 if there is none.
func (t Trend) Now() int {
	if len(t.Ratings) == 0 {
		return 0
	}
	return t.Ratings[len(t.Ratings)-1]
}

// TrendOf returns the trend of some entries, which are the latest first. Bullet counts only if there is
// nothing else.
func TrendOf(entries []store.Entry) Trend {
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
		if rating := ownRating(entries[i]); rating > 0 {
			p := pool{entries[i].Site, entries[i].Speed}
			if ratings[p], seen = append(ratings[p], rating), seen+1; weight(p) > weight(most) {
				most = p
			}
		}
	}
	slices.Reverse(ratings[most])
	return Trend{most.site, most.speed, ratings[most]}
}

// ownRating returns the student's rating in a game against a person, or 0.
func ownRating(e store.Entry) int {
	if side, plays := e.Student.Color(); plays && e.Origin != store.Played {
		return e.Ratings[side]
	}
	return 0
}
