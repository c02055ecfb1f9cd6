package drill

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/analysis/ending"
	"kibitz/analysis/skill"
	"kibitz/store"
	"kibitz/tutor/endgame"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

// endingKind is a position from the endgame course, which plays it and keeps its schedule.
var endingKind = kind{
	name:    endingName,
	offer:   offerEndings,
	outcome: endingOutcome,
	task:    func(a Attempt) (string, string) { return a.Card.PlayOut.Title, a.Card.PlayOut.Goal },
	account: func(a Attempt) string {
		topic, _ := a.drills.Course.Topic(a.Card.Ending()) // which its outcome has just read
		return topic.Standing()
	},
}

const (
	endingName = "ending"
	// endingLoad is how many cards an ending counts as: some two minutes.
	endingLoad  = 2
	endingsADay = 2
)

// Ending returns the card's topic in the endgame course, or "".
func (c Card) Ending() ending.Topic {
	if c.Kind != endingName {
		return ""
	}
	return ending.Topic(strings.Split(c.ID, ":")[1])
}

// offerEndings takes the topics that are due and, while endings are a weak skill, the next of the course.
func offerEndings(d *dealer) (cards []store.Card) {
	wanted := d.quota(endingName, endingsADay)
	syllabus, err := d.Course.Syllabus(d.profile)
	d.trouble = cmp.Or(d.trouble, err)
	endings := string(skill.Endings)
	isWeak := d.focus == endings || slices.ContainsFunc(d.profile.TopSkills(), func(s profile.Skill) bool { return s.Key == endings })
	isAsked := d.request.Kind == endingName || d.request.Blindspot == endings
	for hasNew := d.holds(endingName) > 0 || wanted < endingsADay; len(syllabus) > 0 && len(cards) < wanted; {
		i, isLeft := syllabus.Next()
		t := syllabus[i]
		if !isLeft || !t.IsDue && !isAsked && (!isWeak || hasNew) {
			break
		}
		hasNew, syllabus = hasNew || !t.IsDue, slices.Delete(syllabus, i, i+1)
		if t.Last != d.today {
			cards = append(cards, endingCard(t, d.today))
		}
	}
	return cards
}

func endingCard(t endgame.Topic, today store.Day) store.Card {
	e := t.Next()
	return store.Card{
		ID: strings.Join([]string{endingName, string(t.Key), string(today)}, ":"), Source: fromGenerator, Skill: string(skill.Endings),
		FEN: e.Position.FEN(), PlayOut: &store.PlayOut{Title: t.Lesson.Title, Goal: e.Task()},
	}
}

func endingOutcome(a Attempt) (finished, passed bool, err error) {
	t, err := a.drills.Course.Topic(a.Card.Ending())
	return err == nil && t.Last == schedule.DayOf(a.Began), t.Streak > 0, err
}
