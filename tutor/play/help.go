package play

import (
	"cmp"
	"context"
	"fmt"

	"kibitz/analysis/cause"
	"kibitz/analysis/ending"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/attempt"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/study"
)

// Advice is help that the student has asked for in the position on the board.
type Advice struct {
	coach.Remark
	Title string

	hinted uci.Line // what the hints are about
	turn   attempt.Turn
}

// hintContext is what giving help takes, copied so that the game goes on meanwhile.
type hintContext struct {
	*forecast
	audience coach.Audience
	game     library.Game
}

func (g *Game) hintContext(ctx context.Context) (hintContext, error) {
	select {
	case <-g.started:
	case <-g.ctx.Done():
		return hintContext{}, g.ctx.Err()
	case <-ctx.Done():
		return hintContext{}, ctx.Err()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.over():
		return hintContext{}, ErrOver
	case g.Serious:
		return hintContext{}, ErrSerious
	case !g.studentToMove():
		return hintContext{}, ErrNotYourTurn
	case g.forecast == nil:
		return hintContext{}, fmt.Errorf("help needs an engine: %w", g.trouble)
	}
	return hintContext{g.forecast, g.audience(), g.game()}, nil
}

// advise changes the advice, unless the game has moved on from the position that it is for.
func (g *Game) advise(p *rules.Position, change func(*Advice)) error {
	return g.act(func() error {
		if p == g.position && !g.over() {
			advice := *cmp.Or(g.advice, &Advice{})
			change(&advice)
			g.advice = &advice
		}
		return nil
	})
}

// Hint gives the next stage of a hint: the idea, the piece, and then the move.
func (g *Game) Hint(ctx context.Context) error {
	c, err := g.hintContext(ctx)
	if err != nil {
		return err
	}
	best, err := c.Best(ctx)
	if err != nil {
		return err
	}
	return g.advise(c.position, func(a *Advice) {
		if a.hinted.Moves == nil { // every stage is about one move, however the engine's mind changes
			a.hinted = best
		}
		hints := c.audience.Hints(c.position, a.hinted)
		if step, _ := ending.Of(c.position).Method(a.hinted.First()); step != "" && a.hinted.Score.Mate != 1 && !cause.MateThreatened(c.position) {
			hints[coach.HintIdea].Text = coach.Principle(step)
		}
		a.turn.GiveHint(hints)
		a.Remark, a.Title = a.turn.Remark, a.turn.HintFeedback().Headline
	})
}

// ShowThreats says what the student has to watch for.
func (g *Game) ShowThreats(ctx context.Context) error {
	c, err := g.hintContext(ctx)
	if err != nil {
		return err
	}
	remark, err := study.Threat(ctx, g.tables.Engines, c.audience, c.position)
	if err != nil {
		return err
	}
	return g.advise(c.position, func(a *Advice) { a.Remark, a.Title = remark, "Threats" })
}

// Doubts reports whether to ask "are you sure?" before a legal move: the student wants to be asked, may have
// help, and is about to blunder. An engine that fails raises no doubt.
func (g *Game) Doubts(ctx context.Context, in *rules.Position, m rules.Move) bool {
	if !g.tables.Settings.Choices().AskFirst || g.State().Serious {
		return false
	}
	c, err := g.hintContext(ctx)
	if err != nil || c.position != in {
		return false
	}
	found, err := c.Finding(ctx, m)
	return err == nil && g.tables.Library.JudgeFinding(c.game, in, found).Verdict == review.Blunder
}
