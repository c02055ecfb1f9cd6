package cli

import (
	"fmt"

	"kibitz/analysis/skill"
	"kibitz/store"
	"kibitz/tui/spoken"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
)

// This file has tables as a screen reader needs them: each figure beside its name, and not under a heading.

func spokenGame(e *store.Entry, white, black string) string {
	var own, tally string
	if side, plays := e.Student.Color(); plays {
		own = "You had " + side.String()
		if e.Reviewed > 0 {
			tally = spoken.Tally(e.Tallies[side])
		}
	}
	facts := coach.Joined(", ", history.Date(e), white+" against "+black, spoken.Result(e.Result), string(e.Speed), e.Opening.Family())
	return coach.Joined(". ", fmt.Sprintf("Game %d: %s", e.ID, facts), coach.Joined(": ", own, tally)) + "."
}

func spokenSkill(s profile.Skill) string {
	standing := map[skill.Standing]string{skill.Worse: ", so you do worse", skill.Better: ", so you do better"}[s.Estimate.Standing]
	return fmt.Sprintf("%s: %s points to win back in 100 games (%s). You made %s and peers would make %.0f%s.",
		s.Name, s.Points(), s.Interval(), coach.Plural(s.Misses, "mistake"), s.Peers, standing)
}

// spokenOutline names the move that each move answers, which indentation shows to the eye.
func spokenOutline(limbs []*openings.Limb) (lines []string) {
	for _, l := range limbs {
		facts := []string{coach.Plural(l.Games, "game")}
		if share, known := l.Score(); known {
			facts = append(facts, fmt.Sprintf("you score %.0f%%", 100*share))
		}
		if l.Judged > 0 {
			facts = append(facts, fmt.Sprintf("it loses %.1f points", l.Loss()))
		}
		facts = append(facts, coach.Percent(l.Peers)+" of peers play it")
		if l.Leak {
			facts = append(facts, "a leak")
		}
		if l.Prepared {
			facts = append(facts, "prepared")
		}
		move := l.From.LineSAN(l.Move)
		if before := l.From.Previous(); before != nil {
			move += ", after " + before.SAN(l.From.LastMove())
		}
		lines = append(append(lines, move+": "+coach.Joined(", ", facts...)+"."), spokenOutline(l.Limbs)...)
	}
	return lines
}
