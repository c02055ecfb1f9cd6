package coach

import (
	"fmt"
	"time"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
)

// recently is the number of plies for which a reminder is not repeated.
const recently = 8

// lately reports whether something holds of one of the mover's recent errors.
func (s scene) lately(holds func(i int) bool) bool {
	now := len(s.game) - 1
	for i := now - 2; i >= max(now-recently, 0); i -= 2 {
		if s.game[i].Verdict.IsError() && holds(i) {
			return true
		}
	}
	return false
}

// pace notes time trouble or haste.
func (s scene) pace() string {
	pace := cause.TimePressureOf(s.game, len(s.game)-1)
	if pace == "" || !s.Verdict.IsSerious() || s.lately(func(i int) bool { return cause.TimePressureOf(s.game, i) == pace && s.game[i].Verdict.IsSerious() }) {
		return ""
	}
	if pace == cause.TimeTrouble {
		return s.does(s.mover, "were", "was") + " short of time, with " + duration(s.TimeLeft()) + " left"
	}
	return fmt.Sprintf("%s played this in %s, with %s on the clock", s.who(s.mover), duration(s.Spent), duration(s.TimeLeft()))
}

func duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return "under a second"
	case d < 2*time.Minute:
		return counted(int(d/time.Second), "second")
	default:
		return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
	}
}

// reminder gives a beginner the thinking habit the first time that a cause comes up in a game, and a club
// player the second time.
func (s scene) reminder(c cause.Cause) string {
	key := c.Key
	if key == "" || c.Main().MateIn > cause.ShortMate || !s.plays(s.mover) || s.Level == Advanced || !s.Verdict.IsSerious() {
		return ""
	}
	if key == cause.KingSafety && s.Position.Phase() == rules.Endgame {
		return "" // it is too late to castle
	}
	before := 0
	for i := len(s.game) - 3; i >= 0 && before < 2; i -= 2 {
		if s.game[i].Verdict.IsSerious() && cause.Of(s.game[i]).Key == key {
			before++
		}
	}
	habit := lessons[key].habit
	switch {
	case s.Level == Beginner && before == 0:
		return habit
	case s.Level == Club && before == 1:
		return "that is twice this game, so remember: " + lower(habit)
	default:
		return ""
	}
}
