package spoken

import (
	"errors"
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/query"
	"kibitz/tutor/retry"
)

// errThinkFirst keeps the coach from giving a puzzle away.
var errThinkFirst = errors.New("the coach takes questions once you have answered. Type hint for help")

// retry sets errors as puzzles: all of them, or the one on the board, or else the key moments.
func (w *walk) retry(which string) error {
	moments := retry.KeyMoments(w.game)
	if strings.EqualFold(which, "all") || len(moments) == 0 {
		moments = retry.Errors(w.game)
	}
	if which == "" && slices.Contains(retry.Errors(w.game), w.ply-1) {
		moments = []int{w.ply - 1}
	}
	var puzzles []*retry.Puzzle
	for n, i := range moments {
		w.sayf("Moment %d of %d.", n+1, len(moments))
		puzzle, err := w.solve(w.game.Moves[i])
		if !errors.Is(err, errDone) {
			if err = left(err); err == nil {
				w.say("Back in the review.")
			}
			return err
		}
		puzzles = append(puzzles, puzzle)
	}
	if len(moments) == 0 {
		return errors.New("there is no error to retry")
	}
	w.say(retry.Score(puzzles) + " Back in the review.")
	return nil
}

func (w *walk) solve(erred review.Move) (*retry.Puzzle, error) {
	puzzle, p := retry.NewPuzzle(w.audience, erred), erred.Position
	w.moveNumber = p.MoveNumber()
	w.say(position(p))
	w.sayf("At move %d, %s played %s. Find a better move, or type hint or answer.", p.MoveNumber(), p.Turn(), words(p, erred.Move))
	report := func() error {
		w.sayFeedback(puzzle.Feedback())
		if puzzle.Outcome != retry.Open {
			return errDone
		}
		if puzzle.IsRefused() {
			w.say("Try again.")
		}
		return nil
	}
	return puzzle, w.run(activity{
		board: func() *rules.Position { return p },
		scene: func() (query.Scene, error) { return query.Scene{}, errThinkFirst },
		move: func(text string) error {
			m, err := readMove(p, text)
			if err != nil {
				return err
			}
			tried, err := w.Library.Try(w.ctx, w.game, p, m)
			if err != nil {
				return err
			}
			puzzle.Answer(tried)
			return report()
		},
		commands: []command{
			{"hint", "", "gives the idea, then the piece, then the answer", act(func() error { puzzle.Hint(); return report() })},
			{"answer", "", "gives up, and says the answer", act(func() error { puzzle.Reveal(); return report() })},
			{"line", "", "gives the moves that refute your try", w.tell(func() string { return proof(puzzle.Remark) })},
			{"skip next", "", "passes on", act(func() error { return errDone })},
		},
	})
}
