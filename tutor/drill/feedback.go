package drill

import (
	"cmp"

	"kibitz/tutor/attempt"
	"kibitz/tutor/coach"
)

// usualTask is the same for every card that is answered by a move, so that it gives nothing away.
const usualTask = "Find a good move. There may be something to win, a threat to meet, or neither."

// Feedback says how the attempt stands.
func (a Attempt) Feedback() attempt.Feedback {
	headline, text := a.Task()
	again := coach.Paragraphs(a.Remark.Text, "Try again.")
	switch {
	case a.Stage == Learning:
		return attempt.Task.Says(headline, text)
	case a.Stage == Over:
		return a.outcome()
	case a.IsRefused() && a.Forgiven:
		return attempt.Mixed.Says(a.Position.LineSAN(a.Refused)+" is not the line", again)
	case a.IsRefused():
		return attempt.Wrong.Says("Not "+a.Position.LineSAN(a.Refused), again)
	case a.Hints > 0:
		return a.HintFeedback()
	case a.OwnMoves() > 0:
		return attempt.Right.Says("Right so far", "Keep going.")
	}
	return attempt.Task.Says(cmp.Or(headline, a.Solver().String()+" to move"), cmp.Or(text, usualTask))
}

func (a Attempt) outcome() attempt.Feedback {
	switch account := a.Remark.Text; {
	case a.Grade.Solved():
		return attempt.Right.Says("Solved", account)
	case a.Broke != "":
		return attempt.Wrong.Says("It breaks at "+a.Broke, account)
	case a.Card.Plies == 0:
		return attempt.Wrong.Says("Not this time", account)
	case a.Revealed:
		return attempt.Mixed.Says("The answer", account)
	default:
		return attempt.Mixed.Says("Found, with help", account)
	}
}
