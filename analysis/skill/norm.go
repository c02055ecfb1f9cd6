package skill

import (
	"math"

	"kibitz/analysis/fitted"
)

// Norm is how players at large do in a skill.
type Norm struct {
	Rate  float64 `json:"rate"`  // mistakes in 1,000 moves, at a rating of 1500
	Slope float64 `json:"slope"` // of the rate's logarithm, over 1,000 points of rating
	Loss  float64 `json:"loss"`  // points of win chance that a mistake gives away
	// Kept is the share of the mistakes that someone rated [Stronger] higher would make too, in the same positions.
	Kept float64 `json:"kept"`
}

// Stronger is the gain in rating by which a skill's cost is measured.
const Stronger = 200

// FittedNorms holds the norm of each skill of [OnBoard].
var FittedNorms = fitted.Values[map[Key]Norm]("skills")

// Few of the games that the norms were fitted to lie outside these ratings.
const lowestRating, highestRating = 800, 2400

// Expected returns the mistakes that a player of a Lichess rating makes in so many moves.
func (n Norm) Expected(rating, moves int) float64 {
	above := float64(min(max(rating, lowestRating), highestRating)-1500) / 1000
	return float64(moves) / 1000 * n.Rate * math.Exp(n.Slope*above)
}
