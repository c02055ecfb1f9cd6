package cause

import (
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// TurningPoint returns the index of the move that lost a game on the board, or else of the error that mattered
// most. It is -1 if there is neither.
func TurningPoint(moves []review.Move, result rules.Result) int {
	for _, side := range rules.Colors {
		if i := losingMove(moves, side); result == rules.WinFor(side.Other()) && i >= 0 {
			return i
		}
	}
	return costliestError(moves)
}

// losingMove returns the index of a side's costliest error since the game was last open for it, up to the one after
// which it stayed lost. It is -1 if the side did not end up worse, as after a loss on time.
func losingMove(moves []review.Move, side rules.Color) int {
	at, isWorse := -1, false
	for i, m := range moves {
		if m.Mover() != side || m.Verdict == "" {
			continue
		}
		if worth(m.Best.Score) > -chance.OpenLead {
			at = -1
		}
		wasLost := chance.IsLosing(m.Best.Score)
		if m.Counts() && m.Verdict.IsError() && (at < 0 && !m.Hopeless() || at >= 0 && !wasLost && m.Loss > moves[at].Loss) {
			at = i
		}
		isWorse = worth(m.Played.Score) <= -chance.OpenLead
	}
	if !isWorse {
		return -1
	}
	return at
}

// costliestError finds the costliest mistake that the opponent did not hand straight back, or else the costliest.
func costliestError(moves []review.Move) int {
	at, weight := -1, 0.0
	for i, m := range moves {
		returned := i+1 < len(moves) && moves[i+1].Loss > m.Loss/2
		returns := i > 0 && moves[i-1].Loss > m.Loss/2 && moves[i-1].Verdict.IsSerious()
		lasting := m.Loss
		if returned || returns {
			lasting /= 2
		}
		if m.Telling() && len(m.Best.Moves) > 0 && lasting > weight {
			at, weight = i, lasting
		}
	}
	return at
}
