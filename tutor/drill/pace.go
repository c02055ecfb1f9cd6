package drill

import (
	"time"

	"kibitz/store"
	"kibitz/tutor/schedule"
)

const (
	// paceDays is how far back the student's pace is measured: long enough to hold a few games and endings.
	paceDays = 14
	// paceEvidence is the number of cards at which their pace is believed by half: one usual session.
	paceEvidence = 12
)

// took returns how long one of a day's answers took, from the one before it, so that learning a line, playing a game
// and reading the coach all count. That is unknown for the first, and after a break.
func took(answers []store.Answer, i int) (gap time.Duration, isKnown bool) {
	if i == 0 || answers[i-1].Time.IsZero() {
		return 0, false
	}
	gap = answers[i].Time.Sub(answers[i-1].Time)
	return gap, gap > 0 && gap <= longestThought*time.Duration(loadOfKind(answers[i].Kind))
}

// loadOn returns what a day holds: as many cards as have lately fitted in the student's minutes. The day's own answers
// do not count, so that a session keeps its length once it is begun.
func (ds *Drills) loadOn(today store.Day, days []store.DrillDay) schedule.Load {
	spent, load := paceEvidence*schedule.UsualPace, paceEvidence
	since := schedule.After(today, -paceDays)
	for _, day := range days {
		if day.Day < since || day.Day >= today {
			continue
		}
		for i, a := range day.Answers {
			if gap, isKnown := took(day.Answers, i); isKnown && a.Grade != 0 {
				spent, load = spent+gap, load+loadOfKind(a.Kind)
			}
		}
	}
	return schedule.LoadOf(ds.Settings.Minutes(), spent/time.Duration(load))
}
