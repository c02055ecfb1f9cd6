package review

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/chance"
	"kibitz/engine/rules"
)

// Tally sums up one side's judged moves in a game, or in a phase of it.
type Tally struct {
	Moves        int     `json:"moves"`
	Accuracy     float64 `json:"accuracy"` // from 0 to 100, always by Lichess's formula; 0 with no moves
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
}

// TallyOf sums up a side's moves in a game.
func TallyOf(moves []Move, side rules.Color) Tally {
	return tally(moves, func(m Move) bool { return m.Mover() == side })
}

// TallyIn sums up a side's moves in one phase of a game.
func TallyIn(moves []Move, side rules.Color, phase rules.Phase) Tally {
	return tally(moves, func(m Move) bool { return m.Mover() == side && m.Position.Phase() == phase })
}

func tally(moves []Move, counts func(Move) bool) Tally {
	var t Tally
	var accuracies, weights []float64
	errors := map[Verdict]int{}
	for i, weight := range volatility(moves) {
		if m := moves[i]; m.Counts() && counts(m) {
			errors[m.Verdict]++
			accuracies, weights = append(accuracies, m.Accuracy()), append(weights, weight)
		}
	}
	if t.Moves = len(accuracies); t.Moves == 0 {
		return t
	}
	t.Inaccuracies, t.Mistakes, t.Blunders = errors[Inaccuracy], errors[Mistake], errors[Blunder]
	weighted := stat.Mean(accuracies, weights)
	for i, a := range accuracies {
		accuracies[i] = max(a, 1) // or one dreadful move would make the harmonic mean zero
	}
	t.Accuracy = min((weighted+stat.HarmonicMean(accuracies, nil))/2, 100)
	return t
}

// Accuracy returns Lichess's accuracy of a judged move, from 0 to 100.
func (m Move) Accuracy() float64 {
	if m.Best.First() == m.Move {
		return 100
	}
	return accuracy(lichess.Fall(m.Best.Score, m.Played.Score))
}

func accuracy(loss float64) float64 {
	return min(max(103.1668*math.Exp(-0.04354415*loss)-3.166925+1, 0), 100)
}

// volatility returns Lichess's weight for each move: how much the win chance swings around it.
func volatility(moves []Move) []float64 {
	if len(moves) == 0 {
		return nil
	}
	chances := []float64{chance.LichessPoints(moves[0].Best.Score)} // of the side that moves first
	for i, m := range moves {
		score := m.Played.Score
		if i%2 == 1 {
			score = score.Negated()
		}
		chances = append(chances, chance.LichessPoints(score))
	}
	window := min(max(len(moves)/10, 2), 8)
	weights := make([]float64, len(moves))
	for i := range weights {
		from := max(i+2-window, 0)
		weights[i] = min(max(stat.PopStdDev(chances[from:from+window], nil), 0.5), 12)
	}
	return weights
}
