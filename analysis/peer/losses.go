package peer

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/analysis/fitted"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// negligibleLoss is the loss, in points, up to which a move hardly looks worse than the best: an inaccuracy's.
const negligibleLoss = 5

// Unscored is how bad a move looks, as a log loss, when its loss is not known: as bad as the scored ones other
// than the best, averaged with a prior, and worse the less likely it is.
type Unscored struct {
	Prior       float64 `json:"prior"`
	PriorMoves  float64 `json:"prior_moves"`  // how many scored moves the prior counts as
	PerSurprise float64 `json:"per_surprise"` // for each unit of minus the log of its raw probability
}

// FittedUnscored is what [Care.Odds] assumes of unscored moves.
var FittedUnscored = fitted.Values[Unscored]("unscored")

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
			chances[line.First()] = chance.LichessPoints(line.Score)
			best = max(best, chances[line.First()])
		}
	}
	for m, c := range chances {
		chances[m] = best - c
	}
	return Losses{Known: chances}
}

// logLoss returns how bad a loss looks.
func logLoss(loss float64) float64 { return math.Log1p(max(loss, 0) / negligibleLoss) }

// unscoredLogLoss returns how bad a likely move is expected to look if its loss is not known.
func (l Losses) unscoredLogLoss(raw human.Odds) float64 {
	sum, scored := FittedUnscored.Prior*FittedUnscored.PriorMoves, 0
	for _, c := range raw {
		if loss, known := l.Known[c.Move]; known {
			sum += logLoss(loss)
			scored++
		}
	}
	return max(sum/(FittedUnscored.PriorMoves+float64(max(scored-1, 0))), logLoss(l.Floor))
}
