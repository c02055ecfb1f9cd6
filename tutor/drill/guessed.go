package drill

import (
	"kibitz/analysis/review"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/schedule"
)

// guessedKind is a position in which the student guessed badly at a game's move.
var guessedKind = kind{
	name:     guessedName,
	comeback: always,
	debrief:  func(a Attempt) string { return a.mistake("You had guessed ") },
}

const guessedName = "guessed"

// KeepMisses makes cards of some judged mistakes, due tomorrow. A position that has a card keeps its progress.
func (ds *Drills) KeepMisses(misses []review.Move) error {
	due := schedule.After(schedule.DayOf(ds.Now()), 1)
	return ds.DB.Update(func(tx *store.Tx) (err error) {
		for _, m := range misses {
			c := store.Card{
				ID: positionID(guessedName, m.Position), Kind: guessedName, Source: fromPGN, FEN: m.Position.FEN(),
				Best: m.Best, Plies: 1, Accepted: []rules.Move{m.Best.First()}, Mistake: m.Played, Probes: m.Probes, Memory: store.Memory{Due: due},
			}
			if before := m.Position.Previous(); before != nil {
				c.FEN, c.Lead = before.FEN(), []rules.Move{m.Position.LastMove()}
			}
			c.Skill = string(skill.Of(c.Trains()))
			if err == nil && !store.Cards.Has(tx, c.ID) {
				err = store.Cards.Put(tx, c.ID, c)
			}
		}
		return err
	})
}
