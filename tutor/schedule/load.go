package schedule

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The load, in cards.
const (
	SessionSize = 12 // about ten minutes
	DailyCap    = 40
)

// Allowance returns how many cards a session may have when some have been dealt with today. Asking for
// none in particular gives what is left of the day's usual session.
func Allowance(asked, done int) int {
	if asked == 0 {
		asked = SessionSize - done
	}
	return max(min(asked, DailyCap-done), 0)
}

// sharpness sets the softmax's temperature to a quarter of the greatest urgency. Urgencies are shares,
// so a fixed temperature would be nearly uniform for a student with many blindspots.
const sharpness = 4

// Softmax returns the weights by which blindspots of some urgencies are sampled.
func Softmax(urgencies []float64) []float64 {
	weights := make([]float64, len(urgencies))
	for i, urgency := range urgencies {
		weights[i] = math.Exp(sharpness * urgency / max(slices.Max(urgencies), math.SmallestNonzeroFloat64))
	}
	return weights
}

// Pick returns an index in proportion to its weight, and false if no weight is above zero.
func Pick(weights []float64, random *rand.Rand) (int, bool) {
	picked, total := 0, 0.0
	for i, weight := range weights {
		if total += weight; weight > 0 && random.Float64()*total < weight {
			picked = i
		}
	}
	return picked, total > 0
}
