// Package library owns the student's games. It is the only package that reads or writes them, with their
// analyses, notes and mouse slips, and the only one that judges them or keeps a Serious game sealed.
//
// It stores what the student did and what the engine said. Everything else is a [View] of one game, which is
// cached under a [store.Stamp] and is stale when that differs. Reading writes nothing: what a read had to
// derive stays in memory until [Library.SaveViews].
package library

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/engines"
	"kibitz/tutor/settings"
)

// ErrNoGame means that the game asked for is not stored.
var ErrNoGame = errors.New("there is no such game")

// Library is safe for concurrent use.
type Library struct {
	// OnChange, if set before any write, is called when a finished game has been stored, edited or deleted.
	// It must not block.
	OnChange func()
	// BeforeDelete, likewise, is called while a game that is to be deleted can still be read.
	BeforeDelete func(store.GameID) error

	db       *store.DB
	settings *settings.Student
	engines  *engines.Engines
	now      func() time.Time

	memos sync.Map // by the name of a view's table
	list  list
}

// New returns the library in a database. It reads nothing.
func New(db *store.DB, student *settings.Student, e *engines.Engines, now func() time.Time) *Library {
	return &Library{db: db, settings: student, engines: e, now: now, OnChange: func() {}, BeforeDelete: func(store.GameID) error { return nil }}
}

// Game is a game's record with its moves read. A game that is not stored has the ID 0.
type Game struct {
	store.Game
	Score *pgn.Game // what the record's PGN says
}

// Game returns a stored game.
func (l *Library) Game(id store.GameID) (Game, error) {
	var record store.Game
	err := l.db.View(func(tx *store.Tx) (err error) {
		record, err = readRecord(tx, id)
		return err
	})
	if err != nil {
		return Game{}, err
	}
	return parse(record)
}

// Notes returns what the student has noted in some games.
func (l *Library) Notes(ids []store.GameID) (map[store.GameID]map[int]string, error) {
	notes := map[store.GameID]map[int]string{}
	return notes, l.db.View(func(tx *store.Tx) error {
		for id, record := range store.Games.GetMany(tx, ids) {
			notes[id] = record.Notes
		}
		return nil
	})
}

func readRecord(tx *store.Tx, id store.GameID) (store.Game, error) {
	record, found, err := store.Games.Get(tx, id)
	if !found && err == nil {
		err = fmt.Errorf("game %d: %w; `kibitz games` lists them", id, ErrNoGame)
	}
	return record, err
}

func parse(record store.Game) (Game, error) { return parseBy(pgn.Parse, record) }

func parseBy(read func(string) (*pgn.Game, error), record store.Game) (Game, error) {
	score, err := read(record.PGN)
	if err != nil {
		damage := &store.RecordError{Table: store.Games.Name(), Game: record.ID}
		return Game{}, fmt.Errorf("a stored game %w: %w", damage, err)
	}
	return Game{record, score}, nil
}

// readAnalysis returns what the engine has said of a game. A damaged record reads as none, and so is made again.
func readAnalysis(tx *store.Tx, id store.GameID) review.Analysis {
	a, _, _ := store.Analyses.Get(tx, id)
	return a
}

// stored is all that is stored of a game, as of one revision.
type stored struct {
	id       store.GameID
	revision store.Revision
	record   store.Game
	analysis review.Analysis
	survey   store.Survey
	setAside string
	err      error // why there is no record
}

// readStored returns what is stored of some games, which it decodes on every core.
func readStored(tx *store.Tx, ids ...store.GameID) []stored {
	records, analyses := store.Games.GetMany(tx, ids), store.Analyses.GetMany(tx, ids)
	surveys, reasons := store.Surveys.GetMany(tx, ids), store.SetAside.GetMany(tx, ids)
	all := make([]stored, len(ids))
	for i, id := range ids {
		all[i] = stored{id, store.RevisionOf(tx, id), records[id], analyses[id], surveys[id], reasons[id], nil}
		if _, sound := records[id]; !sound {
			_, all[i].err = readRecord(tx, id)
		}
	}
	return all
}

// load returns what is stored of a game, with its moves read.
func (l *Library) load(id store.GameID) (stored, Game, error) { return l.loadBy(pgn.Parse, id) }

func (l *Library) loadBy(read func(string) (*pgn.Game, error), id store.GameID) (s stored, g Game, err error) {
	err = l.db.View(func(tx *store.Tx) error {
		s = readStored(tx, id)[0]
		return s.err
	})
	if err == nil {
		g, err = parseBy(read, s.record)
	}
	return s, g, err
}
