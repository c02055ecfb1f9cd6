package human

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"kibitz/engine/rules"
)

// Choice is a move and the share of players who would play it.
type Choice struct {
	Move        rules.Move
	Probability float64
}

// Odds lists every legal move, likeliest first. The probabilities add up to one.
type Odds []Choice

// Of returns the probability of a move, or 0 if it is not listed.
func (o Odds) Of(m rules.Move) float64 {
	for _, c := range o {
		if c.Move == m {
			return c.Probability
		}
	}
	return 0
}

// Total returns the sum of the probabilities, which is under one for a part of the odds.
func (o Odds) Total() (sum float64) {
	for _, c := range o {
		sum += c.Probability
	}
	return sum
}

// Draw returns one of the moves, in proportion to its probability. There must be one.
func (o Odds) Draw(dice *rand.Rand) rules.Move {
	left := dice.Float64() * o.Total()
	for _, c := range o {
		if left -= c.Probability; left < 0 {
			return c.Move
		}
	}
	return o[0].Move
}

// Sort puts the likeliest first, and keeps the order of equals.
func (o Odds) Sort() {
	slices.SortStableFunc(o, func(a, b Choice) int { return cmp.Compare(b.Probability, a.Probability) })
}

// softmax turns logits into probabilities. Logits that overflowed, which takes a damaged network,
// become even odds, so that callers never meet a NaN.
func (o Odds) softmax() {
	top, sum := math.Inf(-1), 0.0
	for _, c := range o {
		top = max(top, c.Probability)
	}
	for i := range o {
		o[i].Probability = math.Exp(o[i].Probability - top)
		sum += o[i].Probability
	}
	for i := range o {
		o[i].Probability /= sum
		if math.IsNaN(sum) {
			o[i].Probability = 1 / float64(len(o))
		}
	}
}
