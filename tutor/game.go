package tutor

import (
	"cmp"
	"errors"
	"fmt"

	"kibitz/analysis/rating"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// ErrNoGame means that the game asked for is not stored.
var ErrNoGame = errors.New("there is no such game")

// Game is a game's record with its moves read. A game that is not stored has the ID 0.
type Game struct {
	store.Game
	Score *pgn.Game // what the record's PGN says
}

// Game returns a stored game.
func (t *Tutor) Game(id store.GameID) (Game, error) {
	var record store.Game
	err := t.DB.View(func(tx *store.Tx) (err error) {
		record, err = storedGame(tx, id)
		return err
	})
	if err != nil {
		return Game{}, err
	}
	return ReadGame(record)
}

func storedGame(tx *store.Tx, id store.GameID) (store.Game, error) {
	record, found, err := store.Games.Get(tx, id)
	if !found && err == nil {
		err = fmt.Errorf("game %d: %w; `kibitz games` lists them", id, ErrNoGame)
	}
	return record, err
}

// ReadGame reads the moves of a stored record.
func ReadGame(record store.Game) (Game, error) {
	score, err := pgn.Parse(record.PGN)
	if err != nil {
		return Game{}, fmt.Errorf("stored game %d cannot be read: %w", record.ID, err)
	}
	return Game{record, score}, nil
}

// PutGame stores a game whose PGN and Score agree, with its row in the list, and numbers it if it is new.
// The row shows no review until [Tutor.PutAnalysis] is next called.
func (t *Tutor) PutGame(tx *store.Tx, g *Game) error {
	f := File(*g)
	err := t.PutFiling(tx, &f)
	g.Game = f.Game
	return err
}

// EditGame changes a stored game's notes or slips, and returns its record.
func (t *Tutor) EditGame(id store.GameID, edit func(*store.Game)) (record store.Game, err error) {
	err = t.DB.Update(func(tx *store.Tx) (err error) {
		var found bool
		if record, found, err = store.Games.Get(tx, id); !found {
			return errors.Join(err, ErrNoGame)
		}
		edit(&record)
		return store.Games.Put(tx, id, record)
	})
	return record, err
}

// DeleteGame removes a game and its review for good.
func (t *Tutor) DeleteGame(id store.GameID) error {
	return t.DB.Update(func(tx *store.Tx) error { return store.DeleteGame(tx, id) })
}

// Subject returns what a review needs of a game.
func (t *Tutor) Subject(g Game) review.Game {
	tags := g.Score.Tags
	control, _ := tags.TimeControl()
	return review.Game{
		Final: g.Score.Final, Control: control, Moves: g.Score.Main.Moves,
		Ratings: t.ratings(tags.Site(), [2]int{tags.Rating(rules.White), tags.Rating(rules.Black)}),
	}
}

// ratings puts a game's ratings on Lichess's scale. A side with none is taken for the other's equal, or else
// for the student's.
func (t *Tutor) ratings(site pgn.Site, tagged [2]int) (ratings [2]int) {
	for side, own := range tagged {
		ratings[side] = t.Rating()
		if known := cmp.Or(own, tagged[1-side]); known != 0 {
			ratings[side] = rating.ToLichess(site, known)
		}
	}
	return ratings
}
