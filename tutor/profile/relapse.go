package profile

import (
	"fmt"
	"slices"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/schedule"
)

const (
	relapseCost = 0.10 // of mastery, for a game in which a known blindspot shows again
	knownAfter  = 2    // times in other games, from which a mistake is "the same" again
)

// Notice is told of a move that the student has just made in a stored game. If it repeats a known blindspot,
// the mastery falls and the blindspot is due tomorrow, once a game for each blindspot. It returns the coach's
// sentence for the game's first relapse, and "" for any other move.
func Notice(t *tutor.Tutor, game store.GameID, moves []review.Move, index int) (string, error) {
	d, isEvent := blindspot.Spot(moves, index)
	if !isEvent {
		return "", nil
	}
	p, err := Open(t)
	if err != nil {
		return "", err
	}
	i := slices.IndexFunc(p.Blindspots, func(b Blindspot) bool { return b.Pattern.Matches(d) })
	if i < 0 {
		return "", nil
	}
	b, sentence := p.Blindspots[i], ""
	err = changeReckoning(t, game, func(tx *store.Tx, r *store.Reckoning) error {
		first := len(r.Relapses) == 0
		err := relapse(tx, r, b, store.Relapse{Key: b.Key, Index: index, Before: b.Total()}, t.Now())
		if first && len(r.Relapses) > 0 {
			sentence = reminder(r.Relapses[0])
		}
		return err
	})
	return sentence, err
}

// Reminder returns the coach's one sentence on a new game that repeated a known blindspot, with the index of
// the move that did. For any other game the sentence is "".
func Reminder(t *tutor.Tutor, game store.GameID) (sentence string, index int, err error) {
	r, err := store.Reckonings.Load(t.DB, game)
	if len(r.Relapses) == 0 {
		return "", 0, err
	}
	return reminder(r.Relapses[0]), r.Relapses[0].Index, err
}

// Remarks is [tutor.Tutor.Remarks], with the game's [Reminder] added to the move that it is about.
func Remarks(t *tutor.Tutor, r tutor.Review) []coach.Remark {
	remarks := t.Remarks(r)
	if r.Game.ID == 0 {
		return remarks
	}
	// The review stands without it. Nor need the move be there still: it may have been taken back.
	if sentence, i, _ := Reminder(t, r.Game.ID); sentence != "" && i < len(remarks) && r.Moves[i].Verdict.IsSerious() {
		remarks[i].Add(sentence)
	}
	return remarks
}

func reminder(r store.Relapse) string {
	return fmt.Sprintf("One of your blindspots is back: %s, seen %s before.", InSentence(Name(r.Key)), times(r.Before))
}

// reckon lets a scored game move the masteries, if it is a new one and has not done so.
func reckon(t *tutor.Tutor, id store.GameID) error {
	var due bool
	err := t.DB.View(func(tx *store.Tx) error {
		g, _, err := store.Games.Get(tx, id)
		if err != nil || !g.Fresh {
			return err
		}
		r, _, err := store.Reckonings.Get(tx, id)
		due = !r.Settled
		return err
	})
	if err != nil || !due {
		return err
	}
	p, err := Open(t)
	at := slices.IndexFunc(p.Games, func(g Game) bool { return g.ID == id })
	if err != nil || at < 0 {
		return err
	}
	return changeReckoning(t, id, func(tx *store.Tx, r *store.Reckoning) error {
		for _, b := range p.Blindspots {
			if err := settle(tx, r, b, at, id, t.Now()); err != nil {
				return err
			}
		}
		r.Settled = true
		return nil
	})
}

// settle moves one mastery by the game at an index in the profile. A game in which every chance was passed
// gives back what relapses took, or merely playing on at the same rate of misses would wear mastery down.
func settle(tx *store.Tx, r *store.Reckoning, b Blindspot, at int, id store.GameID, now time.Time) error {
	switch game := b.ByGame[at]; {
	case game.Misses > 0:
		again := store.Relapse{Key: b.Key, Before: b.Total() - game.Misses}
		for _, e := range b.Events {
			if e.Game == id {
				again.Index = e.Index // the earliest comes last
			}
		}
		return relapse(tx, r, b, again, now)
	case game.Chances > 0 && b.Mastery.Setback > 0 && !relapsed(*r, b):
		_, err := ChangeMastery(tx, b.Key, now, func(m *store.Mastery) { m.Level, m.Setback = m.Level+m.Setback, 0 })
		return err
	default:
		return nil
	}
}

func relapse(tx *store.Tx, r *store.Reckoning, b Blindspot, again store.Relapse, now time.Time) error {
	if relapsed(*r, b) || again.Before == 0 || again.Before < knownAfter && b.Mastery.Changed.IsZero() {
		return nil
	}
	r.Relapses = append(r.Relapses, again)
	_, err := ChangeMastery(tx, b.Key, now, func(m *store.Mastery) {
		tomorrow := schedule.Midnight(now, 1)
		cost := min(relapseCost, m.Level)
		m.Level, m.Setback, m.Interval = m.Level-cost, m.Setback+cost, 1
		if m.Due.IsZero() || m.Due.After(tomorrow) {
			m.Due = tomorrow
		}
	})
	return err
}

// relapsed reports whether a game has already counted against a blindspot, under any key that it has had.
func relapsed(r store.Reckoning, b Blindspot) bool {
	return slices.ContainsFunc(r.Relapses, func(earlier store.Relapse) bool {
		pattern, _ := blindspot.ParsePattern(earlier.Key)
		return earlier.Key == b.Key || pattern.Overlaps(b.Pattern)
	})
}

// changeReckoning edits the reckoning of a stored game, unless it is settled.
func changeReckoning(t *tutor.Tutor, id store.GameID, edit func(*store.Tx, *store.Reckoning) error) error {
	return t.DB.Update(func(tx *store.Tx) error {
		r, _, err := store.Reckonings.Get(tx, id)
		if err != nil || r.Settled || !store.Games.Has(tx, id) {
			return err
		}
		if err := edit(tx, &r); err != nil {
			return err
		}
		return store.Reckonings.Put(tx, id, r)
	})
}
