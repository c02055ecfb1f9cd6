package library

import (
	"errors"
	"fmt"
	"maps"

	"kibitz/analysis/review"
	"kibitz/store"
)

// Match is a game against the bot as it is stored: the game, its terms and clocks, and the engine's findings.
type Match struct {
	Game     Game // its PGN is the one last read or written, which its Score may have gone on from
	Match    store.Match
	Analysis review.Analysis
}

// LoadMatch returns an unfinished game against the bot.
func (l *Library) LoadMatch(id store.GameID) (Match, error) {
	s, g, err := l.load(id)
	if err != nil && !errors.Is(err, ErrNoGame) {
		return Match{}, err
	}
	match, err := store.Matches.Load(l.db, id)
	if err == nil && (!g.Ongoing || match.Game == 0) {
		err = fmt.Errorf("game %d is not an unfinished game against the bot; `kibitz games` lists them", id)
	}
	return Match{g, match, s.analysis}, err
}

// SaveMatch stores a game against the bot in one transaction, and returns it with its number and its PGN. If
// another kibitz has gone on with the game, or deleted it, this one's gets a new number, so that neither loses a move.
func (l *Library) SaveMatch(m Match) (Match, error) {
	written, moves := m.Game.PGN, len(m.Game.Score.Main.Moves)
	m.Game.PGN = m.Game.Score.String()
	err := l.Write(func(w *Writer) error {
		record, found, _ := store.Games.Get(w.Tx, m.Game.ID)
		if found && record.PGN == written {
			m.Game.Added, m.Game.Notes, m.Game.MouseSlips = record.Added, before(record.Notes, moves), before(record.MouseSlips, moves)
		} else if err := w.number(&m.Game.Game); err != nil {
			return err
		}
		id := m.Game.ID
		m.Match.Game = id
		if found && !record.Ongoing { // a take-back has opened it again
			if err := errors.Join(store.Surveys.Delete(w.Tx, id), store.Looked.Delete(w.Tx, id)); err != nil {
				return err
			}
		}
		if err := errors.Join(store.Matches.Put(w.Tx, id, m.Match), store.Analyses.Put(w.Tx, id, m.Analysis)); err != nil {
			return err
		}
		if m.Game.Ongoing {
			return w.putWithRow(m.Game.Game, store.Derived[store.Entry]{Stamp: l.basis().stamp(0, m.Game), Value: unreviewedEntry(m.Game)})
		}
		w.touch(id) // it is news once its review is stored
		return errors.Join(w.index(fingerprintOf(m.Game), id), store.Games.Put(w.Tx, id, m.Game.Game))
	})
	return m, err
}

// SaveProgress stores the clocks, the outcome and the analysis of a match, if the stored game is still this one.
func (l *Library) SaveProgress(m Match) error {
	return l.ifUnchanged(m.Game, func(w *Writer) error {
		w.news = !m.Game.Ongoing
		return errors.Join(store.Matches.Put(w.Tx, m.Game.ID, m.Match), w.putDeeper(m.Game, m.Analysis))
	})
}

// Matches returns the terms and outcomes of all the games against the bot, the oldest first.
func (l *Library) Matches() ([]store.Match, error) { return store.Matches.LoadAll(l.db) }

// number makes a record that of a new game.
func (w *Writer) number(record *store.Game) error {
	id, err := store.Games.Next(w.Tx)
	record.ID, record.Added = store.GameID(id), w.library.now()
	return err
}

// before returns the entries for the moves before an index.
func before[V any](byMove map[int]V, index int) map[int]V {
	maps.DeleteFunc(byMove, func(i int, _ V) bool { return i >= index })
	return byMove
}
