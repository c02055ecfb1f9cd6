package drill

import (
	"context"
	"errors"
	"slices"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/attempt"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
)

// Stage is what an attempt is waiting for.
type Stage uint8

// The stages.
const (
	Showing  Stage = iota // a move of the lead-in or a reply is to be played: call Advance
	Learning              // the student steps through a new line: call Learn
	Asking                // the card's question: call Answer
	Playing               // the card's game: call Settle after it
	Thinking              // the student's move: call Try, Hint or Reveal
	Over
)

// Attempt is one card being answered. It is a value: each step returns the next Attempt, or the same with
// an error. The first wrong answer, hint or look at the solution is graded at once, so nothing that follows
// it, a crash included, can make the card solved.
type Attempt struct {
	attempt.Turn
	Card     Card
	Stage    Stage
	Position *rules.Position // in which the next move is made
	Frozen   *rules.Position // on the board in its place, while the student has to picture it
	Entered  []rules.Move    // of a line that is to be given whole
	Began    time.Time

	Forgiven bool        // the refused try was a sound move, though not the line's
	Broke    string      // the move at which a whole line went wrong, with its number
	Revealed bool        // the student gave up
	Grade    store.Grade // zero until it is stored

	drills     *Drills
	pending    []rules.Move    // to be shown
	start      *rules.Position // of the solution
	ply        int             // of the solution
	asked      bool
	isLearnt   bool // a new line has been shown
	hasStrayed bool // a sound move has left the line
	since      time.Time
	spent      time.Duration
}

// Begin starts a card, before its lead-in.
func (ds *Drills) Begin(c Card) Attempt {
	first, lead := c.Position.Played()
	a := Attempt{Card: c, Position: first, Began: ds.Now(), drills: ds, pending: lead[:len(lead)-c.Hidden], start: c.Position}
	if c.Passes {
		a.start = c.Solving()
	}
	if c.Hidden > 0 || c.Kind == calculationName {
		a.Frozen = c.FirstSeen()
	}
	return a.await()
}

// await sets the stage, and starts the student's clock.
func (a Attempt) await() Attempt {
	a.since = a.drills.Now()
	switch {
	case len(a.pending) > 0:
		a.Stage = Showing
	case a.Card.IsLine() && a.Card.Memory.Last == "" && !a.isLearnt:
		a.Stage, a.Position = Learning, a.start
	case a.Card.Question != nil && !a.asked:
		a.Stage = Asking
	case a.Card.PlayOut != nil:
		a.Stage = Playing
	case a.ply == 0 && len(a.Entered) == 0:
		a.Stage, a.Position = Thinking, a.start
	default:
		a.Stage = Thinking
	}
	return a
}

// Advance plays the next move of the lead-in, or the opponent's reply. It does no I/O.
func (a Attempt) Advance() Attempt {
	if a.Stage != Showing {
		return a
	}
	a.Position, a.pending = a.Position.Play(a.pending[0]), a.pending[1:]
	return a.await()
}

// Try judges a legal move. Any mate and any sound move passes; the engine is asked about one that is not
// listed. If it is needed and fails, the move is not graded.
func (a Attempt) Try(ctx context.Context, m rules.Move) (Attempt, error) {
	if a.Stage != Thinking || !a.Position.Legal(m) {
		return a, attempt.ErrOutOfTurn
	}
	if a.TakesLine() {
		return a.extendLine(ctx, m)
	}
	next, rest := a.thought().thawed(), a.rest()
	after := a.Position.Play(m)
	switch {
	case m == rest.First() && a.ply+2 < a.Card.Plies:
		next.Turn, next.Position = attempt.Turn{}, after
		next.pending, next.ply = rest.Moves[1:2], a.ply+2
		return next.await(), nil
	case m == rest.First():
		return a.commit(next.finish(after, a.Card.Best), false)
	case a.Card.IsLine():
		return a.stray(ctx, m)
	case after.IsCheckmate() || a.ply == 0 && slices.Contains(a.Card.Accepted, m):
		return a.commit(next.finish(after, a.solutionWith(uci.Line{Moves: []rules.Move{m}})), false)
	}
	finding, sound, err := a.judge(ctx, m)
	if err != nil {
		return a, err
	}
	if sound {
		return a.commit(next.finish(after, a.solutionWith(finding.Played)), false)
	}
	next.Refuse(m, a.audience().OnTry(a.Position, finding.Best, finding.Played, finding.Probes))
	return a.commit(next.await(), true)
}

// judge sets a move that is not listed against the best one.
func (a Attempt) judge(ctx context.Context, m rules.Move) (f review.Move, sound bool, err error) {
	if a.Position == a.Card.Position && m == a.Card.Mistake.First() {
		return review.Move{Best: a.Card.Best, Played: a.Card.Mistake, Probes: a.Card.Probes}, false, nil
	}
	tried, err := a.drills.Library.Try(ctx, library.Review{}, a.Position, m)
	if k, _ := kindOf(a.Card.Card); k.oneWay && errors.Is(err, uci.ErrNotFound) {
		return review.Move{Best: a.rest(), Played: uci.Line{Moves: []rules.Move{m}}}, false, nil
	}
	if err != nil {
		return f, false, err
	}
	return tried, tried.Grader.Sound(tried.Best, tried.Played), nil
}

// Answer answers the card's question. Its moves, if it has a solution to find, are then played on the board.
func (a Attempt) Answer(yes bool) (Attempt, error) {
	if a.Stage != Asking {
		return a, attempt.ErrOutOfTurn
	}
	next, q := a.thought(), a.Card.Question
	start, err := a.Position.PlayLine(q.Moves())
	if err != nil {
		return a, err
	}
	next.asked, next.pending, next.start = true, q.Moves(), start
	if a.Card.Plies == 0 {
		return a.commit(next.finish(next.start, a.Card.Best), yes != q.Yes)
	}
	if yes != q.Yes {
		return a.commit(next.await(), true)
	}
	return next.await(), nil
}

// Settle ends a card whose game has been played. If it has not, the attempt is as it was.
func (a Attempt) Settle() (Attempt, error) {
	k, _ := kindOf(a.Card.Card)
	if a.Stage != Playing || k.outcome == nil {
		return a, attempt.ErrOutOfTurn
	}
	finished, passed, err := k.outcome(a)
	if err != nil || !finished {
		return a, err
	}
	next := a.finish(a.Position, a.Card.Best)
	next.spent = 0 // the length of a game says nothing of how well it is known
	return a.commit(next, !passed)
}

// Hint gives the next of three ever plainer hints: the idea, the piece, the move.
func (a Attempt) Hint() (Attempt, error) {
	if a.Stage != Thinking {
		return a, attempt.ErrOutOfTurn
	}
	next := a.thought().thawed()
	hints := a.audience().Hints(next.Position, a.rest())
	if k, _ := kindOf(a.Card.Card); k.hint != "" {
		hints[coach.HintIdea] = coach.Remark{Text: k.hint}
	}
	next.GiveHint(hints)
	return a.commit(next.await(), true)
}

// Reveal gives up, and shows the solution.
func (a Attempt) Reveal() (Attempt, error) {
	if a.Stage != Thinking {
		return a, attempt.ErrOutOfTurn
	}
	next := a.thought().thawed()
	next = next.finish(next.Position.Play(a.rest().First()), a.Card.Best)
	next.Revealed = true
	return a.commit(next, true)
}

// thought stops the student's clock.
func (a Attempt) thought() Attempt {
	a.spent += a.drills.Now().Sub(a.since)
	return a
}

// thawed shows the position in which the student is to move, and drops a line that they have begun.
func (a Attempt) thawed() Attempt {
	if a.Frozen != nil {
		a.Position, a.Frozen, a.Entered = a.start, nil, nil
	}
	return a
}

// rest returns the solution from the position on the board.
func (a Attempt) rest() uci.Line {
	line := a.Card.Best
	for range a.ply {
		line = line.Rest()
	}
	return line
}

// solutionWith returns the solution so far, and then another line.
func (a Attempt) solutionWith(line uci.Line) uci.Line {
	for _, m := range slices.Backward(a.Card.Best.Moves[:a.ply]) {
		line = line.After(m)
	}
	return line
}
