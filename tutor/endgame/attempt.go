package endgame

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// Outcome is how an attempt has ended. The zero Outcome is one that goes on.
type Outcome uint8

// The outcomes.
const (
	Reached Outcome = iota + 1
	Missed          // by the rules, or by the count of moves
)

// Attempt is one exercise being played. It is a value: each step returns the next, or the same with an error.
type Attempt struct {
	Exercise
	Now     *rules.Position // the student is to move in it, unless there is an Outcome
	Outcome Outcome
	Remark  coach.Remark
	Thrown  rules.Move // the move from Now that gave the result away, which the Remark is about
	Hints   int        // given for this move
	Helped  bool       // by a hint, or by another try
	IsExact bool       // the tables have judged the last move

	referee   Referee
	audience  coach.Audience
	mostMoves int                     // after which a placement question is passed; 0 in the course
	record    func(solved bool) error // called once, as soon as that is known
	taught    uci.Line
	step      ending.Step
	isInDoubt bool // a search no longer shows the result, and could not say where it went
}

var errOutOfTurn = errors.New("the ending is not waiting for that")

// Try judges a legal move. If it keeps the result, the opponent replies.
func (a Attempt) Try(ctx context.Context, m rules.Move) (Attempt, error) {
	if a.Outcome != 0 || !a.Now.Legal(m) {
		return a, errOutOfTurn
	}
	next, after := a, a.Now.Play(m)
	next.Remark, next.Thrown, next.Hints = coach.Remark{}, rules.Move{}, 0
	if after.Ending() != "" && a.isReached(after) {
		return a.commit(next.at(after))
	}
	played, lines, err := a.referee.score(ctx, after, replies, QuickNodes)
	if err != nil {
		return a, err
	}
	isLost := a.isLostBy(played)
	if next.IsExact, next.isInDoubt = played.Score.Exact, isLost; isLost && (!a.isInDoubt || played.Score.IsProven() || lines == nil) {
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

// score returns the line of the move that led to a position, and the opponent's best few, unless the game is over.
func (r Referee) score(ctx context.Context, after *rules.Position, lines, nodes int) (uci.Line, []uci.Line, error) {
	if after.Ending() != "" {
		return uci.Line{Score: uci.Score{Exact: true}, Moves: []rules.Move{after.LastMove()}}, nil, nil
	}
	found, err := r.Lines(ctx, after, lines, nodes)
	if err != nil {
		return uci.Line{}, nil, err
	}
	return found[0].After(after.LastMove()), found, nil
}

func (a Attempt) isLostBy(l uci.Line) bool {
	return a.Goal.HalfPointsAbove(ending.ResultOf(l.Score)) > 0
}

// at goes on to a position, in which the attempt may be over.
func (a Attempt) at(p *rules.Position) Attempt {
	a.Now = p
	switch moves := a.movesTo(p); {
	case p.Ending() != "" && !a.isReached(p):
		a.Outcome, a.Remark.Text = Missed, a.audience.OnEnding(p)
	case p.Ending() != "":
		a.Outcome, a.Remark.Text = Reached, a.audience.OnEnding(p)
	case !a.isInDoubt && (a.isReached(p) || a.mostMoves > 0 && moves >= a.mostMoves):
		a.Outcome, a.Remark.Text = Reached, map[ending.Result]string{ending.Win: "The win is yours.", ending.Draw: "You have held it."}[a.Goal]
	case moves >= winMoves:
		a.Outcome, a.Remark.Text = Missed, fmt.Sprintf("The %s has not come in %d moves.", GoalNames[a.Goal], winMoves)
	}
	return a
}

// farthestBlame is how many of the student's moves are looked at again, when a search finds late that the result is gone.
const farthestBlame = 4

// blame looks for the move, up to a position, before which the result was there and after which it was not. Both must
// be clear to a deep search.
func (a Attempt) blame(ctx context.Context, after *rules.Position) (_ Attempt, found bool, err error) {
	for range min(farthestBlame, a.movesTo(after)) {
		played, _, err := a.referee.score(ctx, after, 1, DeepNodes)
		if err != nil || !a.isLostBy(played) {
			return a, false, err
		}
		before := after.Previous()
		lines, err := a.referee.Lines(ctx, before, replies, DeepNodes)
		if err != nil {
			return a, false, err
		}
		if isStart := a.movesTo(after) == 1; ending.ResultOf(lines[0].Score) >= a.Goal || after.Ending() != "" || isStart && !a.isLostBy(lines[0]) {
			a.Now, a.Thrown, a.Helped, a.isInDoubt = before, played.First(), true, false
			a.Remark = a.explain(ctx, a.referee.vouched(ctx, before, played), Keeping(lines))
			return a, true, nil
		}
		after = before.Previous()
	}
	return a, false, nil
}

// explain says why a move from Now gives the result away.
func (a Attempt) explain(ctx context.Context, played uci.Line, sound []uci.Line) coach.Remark {
	after := a.Now.Play(played.First())
	drawn := after
	if len(played.Moves) > 1 {
		drawn = after.Play(played.Moves[1])
	}
	switch {
	case after.Ending() == rules.Stalemate:
		return coach.Remark{Text: "That is stalemate. " + coach.Principle(ending.LeaveAMove)}
	case drawn.Repetitions() >= 2:
		return coach.Remark{Text: "That allows a third repetition, which draws. Make progress instead."}
	case a.Goal == ending.Win && after.HalfMoveClock() > 2*quietMoves && sound[0].Score.Exact && a.referee.isTooSlow(ctx, after):
		return coach.Remark{Text: "That is too slow: the fifty-move rule would now draw the game."}
	}
	r, _ := a.audience.OnThrow(a.Now, played, sound...)
	if r.Text == "" {
		r = a.audience.OnTry(a.Now, sound[0], played, nil)
		r.Text += " " + a.audience.OnResult(a.Now, played.Score)
	}
	return r
}

// Hint gives the next of three ever plainer hints: the step of the method, the piece, the move.
func (a Attempt) Hint(ctx context.Context) (Attempt, error) {
	if a.Outcome != 0 {
		return a, errOutOfTurn
	}
	next := a
	if a.Hints == 0 {
		var err error
		if next.taught, next.step, err = a.referee.Teach(ctx, a.Now); err != nil {
			return a, err
		}
	}
	stage, line := min(a.Hints, coach.HintMove), next.taught
	if line.Score.Mate == 0 {
		line.Moves = line.Moves[:1] // its point is the method, whatever else the engine goes on to do
	}
	next.Remark, next.Thrown, next.Hints, next.Helped = a.audience.Hints(a.Now, line)[stage], rules.Move{}, stage+1, true
	switch principle := coach.Principle(next.step); {
	case stage == coach.HintIdea && line.Score.Mate != 1:
		next.Remark.Text = cmp.Or(principle, next.Remark.Text)
	case stage == coach.HintMove && principle != "" && line.Score.Mate != 1:
		next.Remark.Text = "Play " + a.Now.LineSAN(line.First()) + ". " + principle
	}
	return a.commit(next)
}

// commit returns the next attempt once what it shows of the student is on the disk, or this one with the error.
func (a Attempt) commit(next Attempt) (Attempt, error) {
	if a.Helped || !next.Helped && next.Outcome == 0 {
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
func (a Attempt) IsSolved() bool { return a.Outcome == Reached && !a.Helped }
