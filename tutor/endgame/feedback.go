package endgame

import "fmt"

// Feedback says how the attempt stands: what came of the last step, or else what the student is to do.
func (a Attempt) Feedback() (headline, text string) {
	switch goal := GoalNames[a.Goal]; {
	case !a.Thrown.IsZero():
		return a.Now.LineSAN(a.Thrown) + " gives away the " + goal, a.Remark.Text
	case a.IsSolved():
		return "Solved", a.Remark.Text
	case a.Outcome == Reached:
		return "Done, with help", a.Remark.Text
	case a.Outcome == Missed:
		return "Not this time", a.Remark.Text
	case a.Hints > 0:
		return fmt.Sprintf("Hint %d of 3", a.Hints), a.Remark.Text
	case a.Now != a.Position && a.IsExact:
		return "Still a " + goal, a.Task()
	default:
		return fmt.Sprintf("%s to play and %s", a.Student(), goal), a.Task()
	}
}
