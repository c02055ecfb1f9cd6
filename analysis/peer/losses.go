package peer

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

const (
	// shrug is the loss, in points, up to which a move hardly looks worse than the best.
	shrug = 5
	// An unscored move is taken to be as grave as moves of its raw odds are on average.
	gravityOfLikeliest = 0.15
	gravityPerSurprise = 0.12
)

// Losses is what is known of the win chance that moves give away, in points on Lichess's scale.
type Losses struct {
	Known map[rules.Move]float64
	// Floor is the least that any other move loses. After a search for the n best moves, it is the loss of
	// the last of them.
	Floor float64
}

// LossesOf returns what the first move of each line loses against the best of them. The lines start in one
// position; empty ones are ignored, and of two for one move the first counts.
func LossesOf(lines ...uci.Line) Losses {
	chances, best := map[rules.Move]float64{}, 0.0
	for _, line := range lines {
		if _, seen := chances[line.First()]; !seen && !line.First().IsZero() {
			chances[line.First()] = 100 * chance.Lichess.Chance(line.Score, chance.Situation{})
			best = max(best, chances[line.First()])
		}
	}
	for m, c := range chances {
		chances[m] = best - c
	}
	return Losses{Known: chances}
}

// gravity returns how bad a move looks, given the negative logarithm of its raw probability.
func (l Losses) gravity(m rules.Move, surprise float64) float64 {
	if loss, known := l.Known[m]; known {
		return math.Log1p(max(loss, 0) / shrug)
	}
	return math.Log1p(max(l.Floor, 0)/shrug) + gravityOfLikeliest + gravityPerSurprise*surprise
}
