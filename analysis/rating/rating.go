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

// equivalents pairs the ratings on a scale with Lichess's of about equal strength.
type equivalents struct{ own, lichess []float64 }

// The scales are not fitted, and are good to about 150. Chess.com's follows the usual rule of thumb. FIDE's is set
// against Lichess's rapid ratings by ChessGoals' survey of July 2025, and carried on to both ends.
var scales = map[pgn.Site]equivalents{
	pgn.ChessCom: {[]float64{100, 500, 1000, 1500, 2000, 2400, 4000}, []float64{600, 950, 1350, 1750, 2130, 2400, 4000}},
	pgn.FIDE:     {[]float64{100, 1450, 1555, 1650, 1810, 2055, 2350, 4000}, []float64{600, 1615, 1765, 1880, 2085, 2285, 2510, 4000}},
}

// ToLichess returns a site's rating on Lichess's scale. Ratings from elsewhere are taken as they are.
func ToLichess(site pgn.Site, rating int) int {
	return convert(rating, scales[site].own, scales[site].lichess)
}

// FromLichess returns a rating on a site's scale.
func FromLichess(site pgn.Site, rating int) int {
	return convert(rating, scales[site].lichess, scales[site].own)
}

func convert(rating int, from, to []float64) int {
	var line interp.PiecewiseLinear
	if from == nil || line.Fit(from, to) != nil {
		return rating
	}
	return int(math.Round(line.Predict(float64(rating))))
}
