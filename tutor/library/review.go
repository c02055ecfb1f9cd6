package library

import (
	"cmp"
	"context"
	"errors"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
)

// ReviewOptions say how to review a game. Each has a default.
type ReviewOptions struct {
	Effort   review.Effort // else any stored review will do, and a new one is standard
	Priority uci.Priority
	Curve    chance.Curve // else the student's
	Explain  Explain
	Progress review.Progress // may be nil
}

// Review settles every verdict of a game, and tests the reasons that it is asked to.
// A stored game's review goes on from what is stored, and is stored
// as it grows; any other game leaves no trace. With an error comes the review so far. A sealed game is refused.
func (l *Library) Review(ctx context.Context, g Game, o ReviewOptions) (Review, error) {
	if err := checkSeal(g); err != nil {
		return Review{Game: g}, err
	}
	judge := l.judge()
	if o.Curve != nil {
		judge.Curve = o.Curve
	}
	a, isNew, err := l.analyse(ctx, g, judge, o)
	if err != nil || o.Explain == ExplainNone {
		return l.judgeBy(judge, g, a), err
	}
	q := inquiry{judge: judge, priority: o.Priority, wanted: o.Explain.covers}
	if isNew || o.Effort > 0 { // else the stored review is asked for as it is
		q.sides = rules.Colors[:]
	}
	r, err := l.explainAndSave(ctx, g, a, q)
	if errors.Is(err, errNoAnalyst) && ctx.Err() == nil {
		return r, nil // a stored review opens with no engine, and says less
	}
	return r, err
}

// Sketch returns White's chances in each position of a game, roughly and at once. Nothing is stored.
func (l *Library) Sketch(ctx context.Context, g Game) ([]float64, error) {
	if err := checkSeal(g); err != nil {
		return nil, err
	}
	analyst, err := l.engines.Analyst(ctx, uci.Live)
	if err != nil {
		return nil, err
	}
	analyst.Judge = l.judge()
	return analyst.Sketch(ctx, l.ReviewInput(g))
}

// IsThorough reports whether a review at standard effort would have nothing to search.
func (l *Library) IsThorough(r Review) bool {
	return r.Analysis.Reopened(r.Game.Score.Final, l.engines.Tables).Effort(len(r.Moves)) > review.Quick
}

// Analyse is Review for a stored game whose verdicts nobody is waiting for.
func (l *Library) Analyse(ctx context.Context, id store.GameID, effort review.Effort) error {
	g, err := l.Game(id)
	if err == nil {
		_, _, err = l.analyse(ctx, g, l.judge(), ReviewOptions{Effort: effort, Priority: uci.Background})
	}
	return err
}

// analyse returns a game's complete analysis, and whether it took a search.
func (l *Library) analyse(ctx context.Context, g Game, judge review.Judge, o ReviewOptions) (a review.Analysis, isNew bool, err error) {
	var isSetAside bool
	if g.ID != 0 {
		err = l.db.View(func(tx *store.Tx) error {
			a, isSetAside = readAnalysis(tx, g.ID), store.SetAside.Has(tx, g.ID)
			return nil
		})
	}
	if err != nil {
		return a, false, err
	}
	if o.Effort > review.Quick {
		a = a.Reopened(g.Score.Final, l.engines.Tables)
	}
	if a.Effort(len(g.Score.Main.Moves)) >= cmp.Or(o.Effort, review.Quick) {
		if isSetAside { // for its survey, which saving lets it try again
			err = l.SaveAnalysis(g, a)
		}
		return a, false, err
	}
	analyst, err := l.engines.Analyst(ctx, o.Priority)
	if err != nil {
		return a, false, err
	}
	analyst.Judge = judge
	input := l.ReviewInput(g)
	input.Evals = review.LichessEvals(g.Score)
	a, err = analyst.Review(ctx, input, a, cmp.Or(o.Effort, review.Standard), func(sofar review.Analysis, settled, moves int) {
		if settled < moves {
			_ = l.SaveAnalysis(g, sofar) // the last save reports a failure
		}
		if o.Progress != nil {
			o.Progress(sofar, settled, moves)
		}
	})
	return a, true, errors.Join(err, l.SaveAnalysis(g, a))
}

// SaveAnalysis stores an analysis, unless the game is not stored, has changed meanwhile, or has had a deeper
// review meanwhile: the queue and a screen may be at work on the same game.
func (l *Library) SaveAnalysis(g Game, a review.Analysis) error {
	return l.ifUnchanged(g, func(w *Writer) error { return w.putDeeper(g, a) })
}

// ifUnchanged makes a change to what is stored of a game, if its moves are still the same.
func (l *Library) ifUnchanged(g Game, change func(*Writer) error) error {
	if g.ID == 0 {
		return nil
	}
	return l.Write(func(w *Writer) error {
		record, found, err := store.Games.Get(w.Tx, g.ID)
		if !found || record.PGN != g.PGN && !g.differsOnlyInNotes(record) {
			return err
		}
		w.touch(g.ID)
		return change(w)
	})
}

// differsOnlyInNotes reports whether a later record of a finished game has the same moves and result.
func (g Game) differsOnlyInNotes(record store.Game) bool {
	now, err := parse(record)
	return err == nil && !g.Ongoing && !now.Ongoing && now.Score.Result == g.Score.Result && sameMoves(now.Score, g.Score)
}

// putDeeper stores an analysis, unless the stored one is deeper.
func (w *Writer) putDeeper(g Game, a review.Analysis) error {
	moves := len(g.Score.Main.Moves)
	if readAnalysis(w.Tx, g.ID).Effort(moves) > a.Effort(moves) {
		return nil
	}
	if a.Effort(moves) > 0 {
		if err := store.SetAside.Delete(w.Tx, g.ID); err != nil {
			return err
		}
	}
	return store.Analyses.Put(w.Tx, g.ID, a)
}

// SetAside notes why the engine cannot get through a game, which then waits until the student reviews it.
func (l *Library) SetAside(id store.GameID, reason error) error {
	return l.Write(func(w *Writer) error {
		if !store.Games.Has(w.Tx, id) {
			return nil
		}
		w.touch(id)
		return store.SetAside.Put(w.Tx, id, pgn.Clean(reason.Error()))
	})
}
