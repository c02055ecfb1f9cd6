package tutor

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/uci"
	"kibitz/store"
)

// Review is a game with its moves judged, as far as the engine has got.
type Review struct {
	Game     Game
	Analysis review.Analysis
	Moves    []review.Move
}

// Complete reports whether every verdict is settled.
func (r Review) Complete() bool { return r.Analysis.Effort(len(r.Moves)) > 0 }

// ReviewOptions say how to review a game. Each has a default.
type ReviewOptions struct {
	Effort   review.Effort // else any stored review will do, and a new one is standard
	Priority uci.Priority
	Curve    chance.Curve    // else the student's
	Progress review.Progress // may be nil
}

// OpenReview returns what is stored of a game's review, with no search.
func (t *Tutor) OpenReview(id store.GameID) (Review, error) {
	g, err := t.Game(id)
	if err != nil {
		return Review{}, err
	}
	a, err := store.Analyses.Load(t.DB, id)
	return t.Judged(g, a), err
}

// Judged returns the review that an analysis of a game amounts to.
func (t *Tutor) Judged(g Game, a review.Analysis) Review {
	return Review{g, a, t.Judge().Game(t.Subject(g), a)}
}

// Review settles every verdict of a game. A stored game's review goes on from what is stored, and is stored
// as it grows; any other game leaves no trace. With an error comes the review so far. A Serious game
// is refused until it is over.
func (t *Tutor) Review(ctx context.Context, g Game, o ReviewOptions) (Review, error) {
	if g.Sealed() {
		return Review{Game: g}, fmt.Errorf("game %d is a Serious game that is still going on: `kibitz play --resume` finishes it", g.ID)
	}
	judge := t.Judge()
	if o.Curve != nil {
		judge.Curve = o.Curve
	}
	a, err := t.analyse(ctx, g, judge, o)
	return Review{g, a, judge.Game(t.Subject(g), a)}, err
}

func (t *Tutor) analyse(ctx context.Context, g Game, judge review.Judge, o ReviewOptions) (a review.Analysis, err error) {
	if g.ID != 0 {
		if a, err = store.Analyses.Load(t.DB, g.ID); err != nil {
			return a, err
		}
	}
	if a.Effort(len(g.Score.Main.Moves)) >= cmp.Or(o.Effort, review.Quick) {
		return a, nil
	}
	analyst, err := t.Analyst(ctx, o.Priority)
	if err != nil {
		return a, err
	}
	analyst.Judge = judge
	a, err = analyst.Review(ctx, t.Subject(g), a, cmp.Or(o.Effort, review.Standard), func(sofar review.Analysis, settled, moves int) {
		if settled < moves {
			_ = t.saveAnalysis(g, sofar) // the last save reports a failure
		}
		if o.Progress != nil {
			o.Progress(sofar, settled, moves)
		}
	})
	return a, errors.Join(err, t.saveAnalysis(g, a))
}

// saveAnalysis stores an analysis, unless the game is not stored, has changed meanwhile, or has had a deeper
// review meanwhile: the queue and a screen may be at work on the same game.
func (t *Tutor) saveAnalysis(g Game, a review.Analysis) error {
	if g.ID == 0 {
		return nil
	}
	return t.DB.Update(func(tx *store.Tx) error {
		stored, found, err := store.Games.Get(tx, g.ID)
		if !found || stored.PGN != g.PGN {
			return err
		}
		rival, _, err := store.Analyses.Get(tx, g.ID)
		if moves := len(g.Score.Main.Moves); err != nil || rival.Effort(moves) > a.Effort(moves) {
			return err
		}
		return t.PutAnalysis(tx, Game{stored, g.Score}, a)
	})
}

// PutAnalysis stores the analysis of a stored game, and shows it in the game's row.
func (t *Tutor) PutAnalysis(tx *store.Tx, g Game, a review.Analysis) error {
	if err := store.Analyses.Put(tx, g.ID, a); err != nil {
		return err
	}
	return store.Entries.Put(tx, g.ID, t.reviewedEntry(g, a))
}
