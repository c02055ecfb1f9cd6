package tutor

import (
	"fmt"

	"kibitz/analysis/review"
	"kibitz/analysis/strength"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// pooledGames is how many recent games the student's strength is estimated from. More would hardly narrow the
// interval, and would be slower to follow an improvement.
const pooledGames = 20

// Strength is a rating estimated from the moves of some games, on Lichess's scale.
type Strength struct {
	strength.Estimate
	Games int // with none, the estimate is the range of players in general and should not be shown
}

// GameStrength estimates a side's rating from one review. Show it only as a range. It takes about 20 ms.
func (t *Tutor) GameStrength(r Review, side rules.Color) strength.Estimate {
	return strength.Fitted().Pool(t.weigh(r.Game, r.Moves, side))
}

func (t *Tutor) weigh(g Game, moves []review.Move, side rules.Color) strength.Evidence {
	return strength.Fitted().Weigh(strength.Observe(moves, side, t.Subject(g).Player(side).Pace))
}

// Strength pools the student's latest reviewed games among some entries, which are the latest first, as
// [Tutor.Entries] lists them. It leaves out bullet, games played with help and games from set-up positions.
// A game's evidence is worked out once, in about 20 ms, and then stored.
func (t *Tutor) Strength(entries []store.Entry) (Strength, error) {
	var games []strength.Evidence
	for _, e := range entries {
		side, played := e.Student.Color()
		if !played || e.Reviewed == 0 || e.Ongoing || e.Speed == pgn.Bullet {
			continue
		}
		evidence, err := t.storedEvidence(e, side)
		if err != nil {
			return Strength{}, err
		}
		if evidence.Moves > 0 {
			games = append(games, evidence)
		}
		if len(games) == pooledGames {
			break
		}
	}
	return Strength{strength.Fitted().Pool(games...), len(games)}, nil
}

func (t *Tutor) storedEvidence(e store.Entry, side rules.Color) (strength.Evidence, error) {
	basis := fmt.Sprint(strength.Fitted().ID(), " ", e.Reviewed, " ", e.Moves, " ", e.Student)
	stored, err := store.Strengths.Load(t.DB, e.ID)
	if err != nil || stored.Basis == basis {
		return stored.Evidence, err
	}
	g, err := t.Game(e.ID)
	if err != nil {
		return strength.Evidence{}, err
	}
	stored = store.Strength{Basis: basis}
	if !g.Assisted && g.Score.Start.IsStart() {
		a, err := store.Analyses.Load(t.DB, e.ID)
		if err != nil {
			return strength.Evidence{}, err
		}
		stored.Evidence = t.weigh(g, review.Judge{Curve: t.Curve()}.Game(t.Subject(g), a), side)
	}
	return stored.Evidence, t.DB.Update(func(tx *store.Tx) error {
		if !store.Games.Has(tx, e.ID) { // deleted meanwhile
			return nil
		}
		return store.Strengths.Put(tx, e.ID, stored)
	})
}
