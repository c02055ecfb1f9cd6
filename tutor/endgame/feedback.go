package endgame

import (
	"fmt"

	"kibitz/store"
	"kibitz/tutor/attempt"
)

// Feedback says how the attempt stands.
func (a Attempt) Feedback() attempt.Feedback {
	switch goal := GoalNames[a.Goal]; {
	case a.IsRefused():
		return attempt.Wrong.Says(a.Now.LineSAN(a.Refused)+" gives away the "+goal, a.Remark.Text)
	case a.IsSolved():
		return attempt.Right.Says("Solved", a.Remark.Text)
	case a.Outcome == store.Reached:
		return attempt.Mixed.Says("Done, with help", a.Remark.Text)
	case a.Outcome == store.Missed:
		return attempt.Wrong.Says("Not this time", a.Remark.Text)
	case a.Hints > 0:
		return a.HintFeedback()
	case a.Now != a.Position && a.IsExact:
		return attempt.Right.Says("Still a "+goal, a.Task())
	default:
		return attempt.Task.Says(fmt.Sprintf("%s to play and %s", a.Student(), goal), a.Task())
	}
}
