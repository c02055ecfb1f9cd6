package library

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"kibitz/engine/cores"
	"kibitz/engine/pgn"
	"kibitz/store"
)

// Export writes stored games as PGN, with the tags, comments and variations that they came with and the
// student's notes. With no numbers given it writes them all. It goes on past a game that is damaged, and names it
// in its error.
func (l *Library) Export(w io.Writer, ids ...store.GameID) error {
	var damage []error
	if len(ids) == 0 {
		err := l.db.View(func(tx *store.Tx) error {
			for _, game := range store.Revisions(tx) {
				ids = append(ids, game.Game)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	const perTransaction = 2048 // fewer leave so small a heap that the collector never rests
	for some := range slices.Chunk(ids, perTransaction) {
		texts, errs, err := l.exported(some)
		if err != nil {
			return err
		}
		for i, text := range texts {
			if errs[i] != nil {
				damage = append(damage, fmt.Errorf("game %d was left out: %w", some[i], errs[i]))
			} else if _, err := io.WriteString(w, text); err != nil {
				return err
			}
		}
	}
	return errors.Join(damage...)
}

// exported returns the PGN of some games, which it writes on every core, or why each cannot be read.
func (l *Library) exported(ids []store.GameID) (texts []string, errs []error, err error) {
	var records map[store.GameID]store.Game
	texts, errs = make([]string, len(ids)), make([]error, len(ids))
	err = l.db.View(func(tx *store.Tx) error {
		records = store.Games.GetMany(tx, ids)
		for i, id := range ids {
			if _, sound := records[id]; sound {
				continue
			}
			if store.RevisionOf(tx, id) == 0 {
				_, err := readRecord(tx, id)
				return err
			}
			errs[i] = fmt.Errorf("the database %w", &store.RecordError{Table: store.Games.Name(), Game: id})
		}
		return nil
	})
	cores.Each(len(ids), func(i int) {
		if err != nil || errs[i] != nil {
			return
		}
		var g Game
		g, errs[i] = parse(records[ids[i]])
		if errs[i] == nil {
			texts[i] = g.WithNotes().String()
		}
	})
	return texts, errs, err
}

// HasNotes reports whether the game has any notes of the student's, or any comments.
func (g Game) HasNotes() bool {
	return len(g.Notes) > 0 || g.Score.String() != g.WithoutNotes().Score.String()
}

// WithoutNotes returns a copy of the game with neither the student's notes nor the words of any comment.
func (g Game) WithoutNotes() Game {
	score := *g.Score
	score.Main = withoutProse(score.Main)
	g.Notes, g.Score = nil, &score
	return g
}

func withoutProse(line pgn.Line) pgn.Line {
	line = pgn.Line{Comment: pgn.WithProse(line.Comment, ""), Moves: slices.Clone(line.Moves)}
	for i := range line.Moves {
		m := &line.Moves[i]
		m.Comment, m.Variations = pgn.WithProse(m.Comment, ""), slices.Clone(m.Variations)
		for k := range m.Variations {
			m.Variations[k] = withoutProse(m.Variations[k])
		}
	}
	return line
}

// notePrefix marks the student's notes among a game's comments.
const notePrefix = "My note: "

// WithNotes returns a copy of the game's score with the student's notes among its comments.
func (g Game) WithNotes() *pgn.Game {
	score := *g.Score
	score.Main.Moves = slices.Clone(score.Main.Moves)
	for i := range score.Main.Moves {
		if note := g.Notes[i]; note != "" {
			addComment(&score.Main.Moves[i], notePrefix+note)
		}
	}
	return &score
}
