package drill

import (
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor/schedule"
)

// longestThought bounds the time recorded for a card, which may have been left on the screen for hours.
const longestThought = 5 * time.Minute

// commit returns the next attempt once its grade is on the disk, or this one with the error. A card that
// has a grade keeps it.
func (a Attempt) commit(next Attempt, failed bool) (Attempt, error) {
	if a.Grade != 0 {
		return next, nil
	}
	spent := min(max(next.spent, 0), longestThought)
	behaviour := schedule.Behaviour{Failed: failed, Repeat: a.Card.Memory.Last != "" && a.Card.PlayOut == nil, Spent: spent}
	if a.Card.IsLine() {
		behaviour.Shaky, behaviour.Spent = next.isLearnt || next.hasStrayed, spent/time.Duration((a.Card.Plies+1)/2)
	}
	next.Grade = behaviour.Grade()
	if err := a.drills.record(a.Card.Card, store.Answer{Grade: next.Grade, Spent: spent}, false); err != nil {
		return a, err
	}
	return next, nil
}

// Skip passes over a card with no grade. One that was due, or is of a kind that always returns, is due tomorrow.
func (ds *Drills) Skip(c Card) error { return ds.record(c.Card, store.Answer{}, false) }

// Retire skips a card if it has no answer, and never sets it again.
func (ds *Drills) Retire(c Card) error { return ds.record(c.Card, store.Answer{}, true) }

// record stores a card's answer and its schedule, both or neither. Only the day's first
// answer to a card counts.
func (ds *Drills) record(c store.Card, answer store.Answer, retire bool) error {
	if c.Game != nil { // which leaves it stamped, so that it need not be checked again until its game changes
		ds.follow(&c)
	}
	if c.Blindspot != "" {
		answer.Mistake = c.Trains()
	}
	now := ds.Now()
	today := schedule.DayOf(now)
	return ds.DB.Update(func(tx *store.Tx) error {
		stored, isKnown, err := store.Cards.Get(tx, c.ID)
		if err != nil {
			return err
		}
		day, _, err := store.DrillDays.Get(tx, today)
		if err != nil {
			return err
		}
		c.Memory, c.Retired = stored.Memory, stored.Retired || retire
		if isKnown {
			c.Blindspot = stored.Blindspot // a refit may have joined that with more than the card trains
		}
		if slices.ContainsFunc(day.Answers, func(a store.Answer) bool { return a.Card == c.ID }) {
			return store.Cards.Put(tx, c.ID, c)
		}
		c.Memory = remembered(c, answer.Grade, today)
		answer.Card, answer.Kind, answer.Time = c.ID, c.Kind, now
		answer.Blindspot, answer.Skill, answer.Rating = c.Blindspot, c.Skill, c.Rating
		if err := store.DrillDays.Put(tx, today, store.DrillDay{Day: today, Answers: append(day.Answers, answer)}); err != nil {
			return err
		}
		return store.Cards.Put(tx, c.ID, c)
	})
}

// remembered returns a card's memory after a grade, or after it was skipped.
func remembered(c store.Card, grade store.Grade, today store.Day) store.Memory {
	k, _ := kindOf(c)
	m := c.Memory
	if grade == 0 {
		if m.Due != "" || k.comeback == always {
			m.Due = schedule.After(today, max(k.rest, 1))
		}
		return m
	}
	m = schedule.Review(m, grade, today)
	switch {
	case k.comeback == never, k.comeback == onceFailed && m.Lapses == 0, k.comeback == untilPassed && grade.Solved():
		m.Due = ""
	}
	if m.Due != "" {
		m.Due = max(m.Due, schedule.After(today, k.rest))
	}
	return m
}
