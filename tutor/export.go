package tutor

import (
	"bytes"
	"cmp"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"

	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/store"
)

// Export writes stored games as PGN, with the tags, comments and variations that they came with and the
// student's notes. With no numbers given it writes them all.
func (t *Tutor) Export(w io.Writer, ids ...store.GameID) error {
	if len(ids) == 0 {
		entries, err := t.Entries()
		if err != nil {
			return err
		}
		for i := range entries {
			ids = append(ids, entries[i].ID)
		}
		slices.Sort(ids)
	}
	const perTransaction = 256
	for some := range slices.Chunk(ids, perTransaction) {
		texts, err := t.exported(some)
		if err != nil {
			return err
		}
		for _, text := range texts {
			if _, err := text.WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}

// exported returns the PGN of some games, which it writes on every core.
func (t *Tutor) exported(ids []store.GameID) ([]bytes.Buffer, error) {
	var group errgroup.Group
	texts := make([]bytes.Buffer, len(ids))
	err := t.DB.View(func(tx *store.Tx) error {
		for i, id := range ids {
			record, err := storedGame(tx, id)
			if err != nil {
				return err
			}
			group.Go(func() error {
				defer crash.Guard()
				g, err := ReadGame(record)
				if err != nil {
					return err
				}
				return pgn.Write(&texts[i], g.withNotes())
			})
		}
		return nil
	})
	return texts, cmp.Or(err, group.Wait())
}

// withNotes returns a copy of the game's score with the student's notes among its comments.
func (g Game) withNotes() *pgn.Game {
	score := *g.Score
	score.Main.Moves = slices.Clone(score.Main.Moves)
	for i := range score.Main.Moves {
		if note := g.Notes[i]; note != "" {
			addComment(&score.Main.Moves[i], "My note: "+note)
		}
	}
	return &score
}
