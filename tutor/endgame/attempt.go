package endgame

import (
	"context"
	"fmt"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/attempt"
	"kibitz/tutor/coach"
)

// Attempt is one exercise being played. It is a value: each step returns the next, or the same with an error.
type Attempt struct {
	Exercise
	attempt.Turn                 // a move is refused if it gives the result away
	Now          *rules.Position // the student is to move in it, unless the attempt is over
	Outcome      store.Outcome   // "" until then
	Helped       bool            // by a hint, or by another try
	IsExact      bool            // the tables have judged the last move

	referee   Referee
	audience  coach.Audience
	mostMoves int                     // after which a placement question is passed; 0 in the course
	record    func(solved bool) error // called once, as soon as that is known
	taught    uci.Line
	step      ending.Step
	isInDoubt bool // a search no longer shows the result, and could not say where it went
}

// IsOver reports whether the goal has been reached, or missed by the rules or by the count of moves.
func (a Attempt) IsOver() bool { return a.Outcome != "" }

// Try judges a legal move. If it keeps the result, the opponent replies.
func (a Attempt) Try(ctx context.Context, m rules.Move) (Attempt, error) {
	if a.IsOver() || !a.Now.Legal(m) {
		return a, attempt.ErrOutOfTurn
	}
	next, after := a, a.Now.Play(m)
	next.Turn = attempt.Turn{}
	if after.Ending() != "" && a.isReached(after) {
		return a.commit(next.at(after))
	}
	played, lines, err := a.referee.score(ctx, after, replies, QuickNodes)
	if err != nil {
		return a, err
	}
	isLost := a.isLostBy(played)
	next.IsExact, next.isInDoubt = played.Score.Exact, isLost
	isCertain := played.Score.IsProven() || lines == nil
	if isLost && (isCertain || !a.isInDoubt) {
		thrown, found, err := next.blame(ctx, after)
		if err != nil {
			return a, err
		}
		if found {
			return a.commit(thrown)
		}
	}
	if lines != nil {
		reply, err := a.referee.reply(ctx, a.Exercise, after, lines)
		if err != nil {
			return a, err
		}
		after = after.Play(reply)
	}
	return a.commit(next.at(after))
}

func (a Attempt) isLostBy(l uci.Line) bool {
	return a.Goal.HalfPointsAbove(ending.ResultOf(l.Score)) > 0
}

var reachedWords = map[ending.Result]string{ending.Win: "The win is yours.", ending.Draw: "You have held it."}

// at goes on to a position, in which the attempt may be over.
func (a Attempt) at(p *rules.Position) Attempt {
	a.Now = p
	moves := a.movesTo(p)
	hasLasted := a.mostMoves > 0 && moves >= a.mostMoves
	switch {
	case p.Ending() != "":
		a.Outcome, a.Remark.Text = store.OutcomeOf(a.isReached(p)), a.audience.OnEnding(p)
	case !a.isInDoubt && (hasLasted || a.isReached(p)):
		a.Outcome, a.Remark.Text = store.Reached, reachedWords[a.Goal]
	case moves >= winMoves:
		a.Outcome, a.Remark.Text = store.Missed, fmt.Sprintf("The %s has not come in %d moves.", GoalNames[a.Goal], winMoves)
	}
	return a
}

// Hint gives the next of three ever plainer hints: the step of the method, the piece, the move.
func (a Attempt) Hint(ctx context.Context) (Attempt, error) {
	if a.IsOver() {
		return a, attempt.ErrOutOfTurn
	}
	next := a
	if a.Hints == 0 {
		var err error
		if next.taught, next.step, err = a.referee.Teach(ctx, a.Now); err != nil {
			return a, err
		}
	}
	line := next.taught
	if line.Score.Mate == 0 {
		line.Moves = line.Moves[:1] // its point is the method, whatever else the engine goes on to do
	}
	hints := a.audience.Hints(a.Now, line)
	if principle := coach.Principle(next.step); principle != "" && line.Score.Mate != 1 {
		hints[coach.HintIdea].Text = principle
		hints[coach.HintMove].Text = "Play " + a.Now.LineSAN(line.First()) + ". " + principle
	}
	next.GiveHint(hints)
	next.Helped = true
	return a.commit(next)
}

// commit returns the next attempt once what it shows of the student is on the disk, or this one with the error.
func (a Attempt) commit(next Attempt) (Attempt, error) {
	isSettled := next.Helped || next.IsOver()
	if a.Helped || !isSettled {
		return next, nil
	}
	if err := a.record(next.IsSolved()); err != nil {
		return a, err
	}
	return next, nil
}

// Task returns what the student has to do.
func (a Attempt) Task() string {
	if a.mostMoves > 0 {
		return fmt.Sprintf("Keep the %s for %d moves. You have one try.", GoalNames[a.Goal], a.mostMoves)
	}
	return a.Exercise.Task()
}

// IsSolved reports whether the goal has been reached with no help.
func (a Attempt) IsSolved() bool { return a.Outcome == store.Reached && !a.Helped }
