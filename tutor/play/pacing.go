package play

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kibitz/analysis/pace"
	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// Pacing reports on the student's clock in a game with a pacing goal, once it is reviewed. For any other it is "".
func (s State) Pacing() string {
	own := slices.DeleteFunc(slices.Clone(s.Moves), func(m review.Move) bool { return m.Mover() != s.Side })
	switch {
	case s.Summary == nil || len(own) == 0 || s.Control.Base == 0:
		return ""
	case s.Goal.Aim == store.KeepTime:
		return s.onKeepingTime(own)
	case s.Goal.Aim == store.TakeTime:
		return s.onTakingTime(own)
	}
	return ""
}

func (s State) onKeepingTime(own []review.Move) string {
	text := fmt.Sprintf("You ended with %s left.", span(s.Left[s.Side]))
	if i := slices.IndexFunc(own, func(m review.Move) bool { return pace.Short(s.Control, m) }); i >= 0 {
		text = fmt.Sprintf("You were down to %s by move %d.", span(own[i].Clock-s.Control.Increment), own[i].Position.MoveNumber())
	}
	if longest := slices.MaxFunc(own, func(a, b review.Move) int { return cmp.Compare(a.Spent, b.Spent) }); longest.Spent >= time.Second {
		text += fmt.Sprintf(" Your longest think was %s, on %s.", span(longest.Spent), longest.Position.LineSAN(longest.Move))
	}
	return text
}

func (s State) onTakingTime(own []review.Move) string {
	left := fmt.Sprintf(" You ended with %s unused.", span(s.Left[s.Side]))
	mistakes := slices.DeleteFunc(own, func(m review.Move) bool { return !m.Verdict.IsSerious() })
	hasty := slices.DeleteFunc(slices.Clone(mistakes), func(m review.Move) bool { return !pace.Hasty(s.Control, m) })
	if len(hasty) == 0 {
		return "No mistake came from haste." + left
	}
	worst := slices.MaxFunc(hasty, func(a, b review.Move) int { return cmp.Compare(a.Loss, b.Loss) })
	return fmt.Sprintf("You made %s in haste, of %d in all: %s%s took %s.%s", coach.Plural(len(hasty), "mistake"), len(mistakes),
		worst.Position.LineSAN(worst.Move), worst.Verdict.Symbol(), span(worst.Spent), left)
}

// span writes a time as "8 seconds" or "4:07".
func span(d time.Duration) string {
	seconds := int(max(d, 0).Round(time.Second).Seconds())
	if seconds < 60 {
		return coach.Plural(seconds, "second")
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
