// Package attempt holds what all exercises on a board have in common, be they a drill's cards, endings or errors that
// are set again: the [Turn] in which a move is to be found, and the [Feedback] on it. Each exercise judges moves in
// its own way.
package attempt

import (
	"errors"
	"fmt"

	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// ErrOutOfTurn is the error of a step that the exercise does not take as it stands.
var ErrOutOfTurn = errors.New("the exercise is not waiting for that")

// Turn is what has been said and tried while the student looks for one move. The zero Turn is a fresh one.
type Turn struct {
	Remark  coach.Remark // on the last step. Until the move is found, only a hint gives anything away.
	Refused rules.Move   // the wrong try that the Remark is about, if it is about one
	Hints   int          // how many have been given
}

// Refuse records a wrong try, and why it is wrong.
func (t *Turn) Refuse(m rules.Move, why coach.Remark) { t.Refused, t.Remark = m, why }

// IsRefused reports whether the last step was a wrong try.
func (t Turn) IsRefused() bool { return !t.Refused.IsZero() }

// NextHint returns the stage of the hint that comes next. The last is given again.
func (t Turn) NextHint() int { return min(t.Hints, coach.HintMove) }

// GiveHint gives the next of some ever plainer hints.
func (t *Turn) GiveHint(hints coach.Hints) {
	stage := t.NextHint()
	*t = Turn{Remark: hints[stage], Hints: stage + 1}
}

// HintFeedback returns the hint that was given last.
func (t Turn) HintFeedback() Feedback {
	return Hint.Says(fmt.Sprintf("Hint %d of %d", t.Hints, len(coach.Hints{})), t.Remark.Text)
}
