package tutor

import (
	"io"
	"slices"

	"kibitz/engine/pgn"
	"kibitz/store"
)

// Export writes stored games as PGN, with the tags, comments and variations that they came with and the
// student's notes. With no numbers given it writes them all.
func (t *Tutor) Export(w io.Writer, ids ...store.GameID) error {
	if len(ids) == 0 {
		entries, err := store.Entries.LoadAll(t.DB)
		if err != nil {
			return err
		}
		for _, e := range entries {
			ids = append(ids, e.ID)
		}
	}
	for _, id := range ids {
		g, err := t.Game(id)
		if err != nil {
			return err
		}
		if err := pgn.Write(w, g.withNotes()); err != nil {
			return err
		}
	}
	return nil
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
