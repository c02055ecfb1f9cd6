package endgame

import (
	"fmt"

	"kibitz/tutor/coach"
	"kibitz/tutor/schedule"
)

// Standing says how far the student is with the topic.
func (t Topic) Standing() string {
	switch {
	case t.IsDue:
		return "Passed, and due again: solve one more."
	case t.IsPassed() && t.Memory.Due == "":
		return "Passed."
	case t.IsPassed():
		return "Passed. It comes back on " + schedule.Date(t.Memory.Due).Format("2 January") + "."
	case t.Dealt > 0:
		return fmt.Sprintf("%d of the %d in a row that pass this topic.", t.Streak, PassStreak)
	case t.IsKnown():
		return "The test put you past this one. It is here if you want it."
	}
	return fmt.Sprintf("Read the lesson, and solve %d positions in a row.", PassStreak)
}

// Experience says what the student's own games show of the topic, or nothing. It compares, and claims no weakness.
func (t Topic) Experience() string {
	if t.Games == 0 {
		return ""
	}
	had := "You have had it in " + coach.Plural(t.Games, "game")
	switch {
	case t.Lost == 0 && t.Peers < 0.05:
		return had + ", and gave nothing away."
	case t.Lost == 0:
		return fmt.Sprintf("%s, and gave nothing away. In the same positions your peers would give away %.1f half points.", had, t.Peers)
	}
	return fmt.Sprintf("%s, and gave away %s. In the same positions your peers would give away %.1f.", had, coach.Plural(t.Lost, "half point"), t.Peers)
}
