package drill

import (
	"cmp"
	"fmt"
	"time"

	"kibitz/tutor/coach"
)

// usualTask is the same for every card that is answered by a move, so that it gives nothing away.
const usualTask = "Find a good move. There may be something to win, a threat to meet, or neither."

// Feedback says how the attempt stands: what came of the last step, or else what the student is to do.
func (a Attempt) Feedback() (headline, text string) {
	headline, text = a.Task()
	switch {
	case a.Stage == Learning:
		return headline, text
	case a.Stage == Over:
		return a.outcome(), a.Remark.Text
	case !a.Refused.IsZero() && a.Forgiven:
		return a.Position.LineSAN(a.Refused) + " is not the line", coach.Paragraphs(a.Remark.Text, "Try again.")
	case !a.Refused.IsZero():
		return "Not " + a.Position.LineSAN(a.Refused), coach.Paragraphs(a.Remark.Text, "Try again.")
	case a.Hints > 0:
		return fmt.Sprintf("Hint %d of 3", a.Hints), a.Remark.Text
	case a.OwnMoves() > 0:
		return "Right so far", "Keep going."
	}
	return cmp.Or(headline, a.Solver().String()+" to move"), cmp.Or(text, usualTask)
}

func (a Attempt) outcome() string {
	switch {
	case a.Grade.Solved():
		return "Solved"
	case a.Broke != "":
		return "It breaks at " + a.Broke
	case a.Card.Plies == 0:
		return "Not this time"
	case a.Revealed:
		return "The answer"
	}
	return "Found, with help"
}

// Headline says how much of today's session is left.
func (h History) Headline() string {
	switch {
	case h.Spare == 0:
		return "That is enough for one day"
	case h.Left == 0:
		return "Today's drills are done"
	}
	return "About " + coach.Plural(h.MinutesLeft(), "minute") + " of today's session left"
}

// Outlook says what tomorrow brings.
func (h History) Outlook() string {
	if h.Tomorrow == 0 {
		return "Tomorrow brings new cards."
	}
	return "Due by tomorrow: " + coach.Plural(h.Tomorrow, "card") + " to repeat."
}

// Duration says how long the answers took.
func (t Tally) Duration() string {
	if t.Spent < time.Minute {
		return "under a minute"
	}
	return coach.Plural(int(t.Spent.Round(time.Minute).Minutes()), "minute")
}
