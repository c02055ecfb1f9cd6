package library

import (
	"errors"
	"fmt"
	"slices"

	"kibitz/engine/pgn"
	"kibitz/store"
)

// ErrChanged means that a game is no longer as it was read.
var ErrChanged = errors.New("has been changed or deleted meanwhile")

// Rewrite gives a stored game another score, or stores a new game if its ID is 0, and returns it. The review of the
// moves that stay is kept.
func (l *Library) Rewrite(g Game, score *pgn.Game) (rewritten Game, err error) {
	text := score.String()
	err = l.Write(func(w *Writer) error {
		if g.ID != 0 {
			stored, _, err := store.Games.Get(w.Tx, g.ID)
			if err != nil {
				return err
			}
			if stored.PGN != g.PGN {
				return fmt.Errorf("game %d %w", g.ID, ErrChanged)
			}
			g.Game = stored // with the notes made meanwhile
		}
		g.PGN = text
		rewritten, err = w.Replace(g.Game)
		return err
	})
	return rewritten, err
}

// Game returns a stored game as it stands in the transaction.
func (w *Writer) Game(id store.GameID) (Game, error) {
	record, err := readRecord(w.Tx, id)
	if err != nil {
		return Game{}, err
	}
	return parse(record)
}

// Replace stores a record in place of the one with its number, or as a new game if that is 0, and returns the game.
func (w *Writer) Replace(record store.Game) (Game, error) {
	score, err := pgn.Parse(record.PGN)
	if err != nil {
		return Game{}, fmt.Errorf("the game cannot be stored: %w", err)
	}
	if record.ID == 0 {
		err = w.number(&record)
	} else {
		err = w.outdate(record.ID, score)
	}
	if err != nil {
		return Game{}, err
	}
	g := Game{record, score}
	if record.Origin == store.Study { // which matches no other game, and which the queue has no use for
		w.touch(record.ID)
		return g, store.Games.Put(w.Tx, record.ID, record)
	}
	return g, errors.Join(w.put(record), w.index(fingerprintOf(g), record.ID))
}

// outdate drops what the engine has said of a game from the first move at which another score differs.
func (w *Writer) outdate(id store.GameID, score *pgn.Game) error {
	was, err := w.Game(id)
	switch {
	case err != nil:
		return err
	case was.Ongoing:
		return fmt.Errorf("game %d is still being played", id)
	case sameMoves(was.Score, score):
		return nil
	}
	same := 0
	for old, moves := was.Score.Main.Moves, score.Main.Moves; same < min(len(old), len(moves)) && old[same].Move == moves[same].Move; {
		same++
	}
	return errors.Join(store.SetAside.Delete(w.Tx, id), store.Looked.Delete(w.Tx, id), w.keepReviewOf(id, same))
}

func sameMoves(a, b *pgn.Game) bool {
	return a.Start.Key() == b.Start.Key() && slices.EqualFunc(a.Main.Moves, b.Main.Moves, func(x, y pgn.Move) bool { return x.Move == y.Move })
}

// keepReviewOf keeps what the engine has said of a game's first plies, now that other moves follow them.
func (w *Writer) keepReviewOf(id store.GameID, plies int) error {
	err := store.Surveys.Delete(w.Tx, id)
	if a := readAnalysis(w.Tx, id).Cut(plies); len(a.Positions) > 0 {
		a.Positions = a.Positions[:min(len(a.Positions), plies)] // the last may have been scored as the end
		err = errors.Join(err, store.Analyses.Put(w.Tx, id, a))
	}
	return err
}
