package scoresheet

import (
	"math"
	"strings"
	"sync"

	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// weigher scores the repairs of one sheet. Each score is a log likelihood against the moves as they were read, so
// that repairs which start at different moves can be compared.
type weigher struct {
	Sheet
	model     *human.Model
	positions []*rules.Position // before each written move, up to the one that fails
	last      int               // the index of the first written move that is not weighed
	odds      sync.Map          // of human.Odds, by step
}

// step is a position with the move that led to it, which is what the model's odds mostly depend on.
type step struct {
	key  rules.Key
	last rules.Move
}

func (w *weigher) failure() int { return len(w.positions) - 1 }

// moveOdds returns the log of the share of players who play the move that led to a position.
func (w *weigher) moveOdds(after *rules.Position) float64 {
	p := after.Previous()
	odds, known := w.odds.Load(step{p.Key(), p.LastMove()})
	if !known {
		odds = w.model.Odds(p, w.Players[p.Turn()])
		w.odds.Store(step{p.Key(), p.LastMove()}, odds)
	}
	return math.Log(odds.(human.Odds).Of(after.LastMove()) + leastOdds)
}

// repaired returns the positions after each of a repair's own moves, and then after each written one that follows.
func (r Repair) repaired() (inserted, following []*rules.Position) {
	history := r.end.History()
	history = history[len(history)-(r.end.Ply()-r.From.Ply()):]
	return history[:len(r.Insert)], history[len(r.Insert):]
}

// localOdds scores a repair's own moves against those that it removes.
func (w *weigher) localOdds(r Repair) (score float64) {
	inserted, _ := r.repaired()
	for _, p := range inserted {
		score += w.moveOdds(p)
	}
	for i := r.At; i < min(r.At+r.Drop, w.failure()); i++ {
		score -= w.moveOdds(w.positions[i+1])
	}
	return score
}

// laterOdds scores the written moves after a repair.
func (w *weigher) laterOdds(r Repair) (score float64) {
	_, following := r.repaired()
	for i := r.At + r.Drop; i < w.last; i++ {
		score += w.moveOdds(following[i-r.At-r.Drop])
		if i < w.failure() {
			score -= w.moveOdds(w.positions[i+1])
		}
	}
	return score
}

// signOdds scores how well the signs for capture and check fit the moves from a repair on.
func (w *weigher) signOdds(r Repair) (score float64) {
	inserted, following := r.repaired()
	if len(inserted) == 1 && r.Drop == 1 {
		score += signFit(w.Words[r.At], inserted[0])
	}
	for i, p := range following {
		score += signFit(w.Words[r.At+r.Drop+i], p)
	}
	for i := r.At; i < w.failure(); i++ {
		score -= signFit(w.Words[i], w.positions[i+1])
	}
	return score
}

// The logs of how often a sign is written for no reason, and left out. They are chosen, not fitted.
const falseSign, noCaptureSign, noCheckSign = -5.0, -2.0, -0.7

func signFit(word string, after *rules.Position) (score float64) {
	fit := func(written, happened bool, omission float64) {
		if written && !happened {
			score += falseSign
		} else if happened && !written {
			score += omission
		}
	}
	fit(strings.ContainsAny(word, "xX:×"), after.Previous().Captured(after.LastMove()) != rules.NoKind, noCaptureSign)
	fit(strings.ContainsAny(word, "+#"), after.InCheck(), noCheckSign)
	return score
}
