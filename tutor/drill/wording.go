package drill

import (
	"time"

	"kibitz/tutor/coach"
)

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
