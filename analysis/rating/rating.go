// Package rating converts between the rating scales of the sites. The human model and the win chances
// are on that of Lichess's rapid games, which the other packages call Lichess's scale.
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

// strengths are some ratings in Lichess's rapid games, and scales has the equals of each. They are ChessGoals' survey of
// July 2025, with the strengths averaged with an independent fit, and drawn straight on to both ends. They are good to about 150.
var (
	strengths = []float64{100, 600, 1200, 1385, 1560, 1700, 1820, 1940, 2045, 2155, 2270, 2510, 4000}
	scales    = map[pgn.RatingScale][]float64{
		pgn.RatingScaleOf(pgn.ChessCom, pgn.Bullet):   {0, 100, 445, 725, 920, 1115, 1305, 1510, 1715, 1930, 2155, 2570, 4000},
		pgn.RatingScaleOf(pgn.ChessCom, pgn.Blitz):    {0, 100, 500, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2600, 4000},
		pgn.RatingScaleOf(pgn.ChessCom, pgn.Rapid):    {0, 100, 735, 1035, 1230, 1405, 1575, 1730, 1890, 2035, 2135, 2355, 4000},
		pgn.RatingScaleOf(pgn.Lichess, pgn.Bullet):    {100, 500, 975, 1115, 1295, 1475, 1675, 1845, 2000, 2195, 2330, 2700, 4000},
		pgn.RatingScaleOf(pgn.Lichess, pgn.Blitz):     {100, 500, 1030, 1200, 1420, 1565, 1705, 1850, 1970, 2100, 2235, 2560, 4000},
		pgn.RatingScaleOf(pgn.Lichess, pgn.Classical): {100, 700, 1405, 1555, 1715, 1810, 1865, 1935, 2030, 2100, 2195, 2435, 4000},
		pgn.FIDE: {0, 100, 950, 1200, 1450, 1555, 1650, 1735, 1810, 1925, 2055, 2350, 4000},
	}
)

// ToLichess returns a rating on Lichess's scale.
func ToLichess(scale pgn.RatingScale, rating int) int {
	return convert(rating, scales[scale], strengths)
}

// FromLichess returns a rating on another scale.
func FromLichess(scale pgn.RatingScale, rating int) int {
	return convert(rating, strengths, scales[scale])
}

func convert(rating int, from, to []float64) int {
	var line interp.PiecewiseLinear
	if from == nil || to == nil || line.Fit(from, to) != nil {
		return rating
	}
	return int(math.Round(line.Predict(float64(rating))))
}
