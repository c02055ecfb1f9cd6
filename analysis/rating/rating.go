// Package rating converts between the rating scales of the sites. The human model and the win chances
// are on Lichess's.
package rating

import (
	"math"

	"gonum.org/v1/gonum/interp"

	"kibitz/engine/pgn"
)

// The ratings that a student can have on any site, and the rating of one who has given none.
const (
	Lowest  = 100
	Highest = 3500
	Unknown = 1200
)

// Beginner is the rating, on Lichess's scale, of someone who has just learnt the moves.
const Beginner = 600

// Ratings of about equal strength. They follow the usual rule of thumb, that Chess.com's run a few hundred
// points lower at club level and meet Lichess's at master level; they are not fitted, and are good to about 150.
var (
	chessCom = []float64{100, 500, 1000, 1500, 2000, 2400, 4000}
	lichess  = []float64{600, 950, 1350, 1750, 2130, 2400, 4000}
)

// ToLichess returns a site's rating on Lichess's scale. Ratings from elsewhere are taken as they are.
func ToLichess(site pgn.Site, rating int) int { return convert(site, rating, chessCom, lichess) }

// FromLichess returns a rating on a site's scale.
func FromLichess(site pgn.Site, rating int) int { return convert(site, rating, lichess, chessCom) }

func convert(site pgn.Site, rating int, from, to []float64) int {
	var line interp.PiecewiseLinear
	if site != pgn.ChessCom || line.Fit(from, to) != nil {
		return rating
	}
	return int(math.Round(line.Predict(float64(rating))))
}
