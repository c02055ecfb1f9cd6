// Package peer turns the human model's raw odds into the odds of real players at a rating.
//
// Moves drawn from the raw odds give away more than the players do, the more so the stronger they are: the
// network does not calculate, and they do. [Care.Odds] corrects that by tilting the odds
// toward sound moves, as far as was fitted for the rating. docs/internals/bot.md has the method and the measurements.
package peer

import (
	"math"
	"slices"

	"kibitz/engine/human"
)

// Care is how players of one strength depart from the raw odds. A move with raw probability p that loses x
// points gets the weight p^Sharpness × (1 + x/negligibleLoss)^-Tilt.
type Care struct {
	Sharpness float64 // 1 leaves the odds as they are; more favours the likeliest moves
	Tilt      float64 // 0 is blind to losses
}

// Odds returns the share of such players who play each move, likeliest first, in a new slice. The fewer losses
// are known, the more it rests on the raw odds; none need be.
func (c Care) Odds(raw human.Odds, losses Losses) human.Odds {
	odds, unscored, sum := slices.Clone(raw), losses.unscoredLogLoss(raw), 0.0
	for i, choice := range odds {
		surprise := -math.Log(max(choice.Probability, math.SmallestNonzeroFloat32))
		cost := unscored + FittedUnscored.PerSurprise*surprise
		if loss, known := losses.Known[choice.Move]; known {
			cost = logLoss(loss)
		}
		odds[i].Probability = math.Exp(-c.Sharpness*surprise - c.Tilt*cost)
		sum += odds[i].Probability
	}
	for i := range odds {
		odds[i].Probability /= sum
	}
	odds.Sort()
	return odds
}
