package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// What a game can end by, besides a [rules.Ending].
const (
	ByResignation  = "resignation"
	ByTime         = "time"
	ByAgreement    = "agreement"
	ByAdjudication = "adjudication" // its goal was reached or missed
)

// Why the student cannot do what they asked.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrSerious     = errors.New("a Serious game allows no help")
	ErrNothingBack = errors.New("there is no move of yours to take back")
)

// Move plays the student's move in the position that they chose it in. When it returns nil the move is stored,
// unless their time had run out.
func (g *Game) Move(in *rules.Position, m rules.Move) error {
	return g.act(func() error {
		switch {
		case g.over():
			return ErrOver
		case in != g.position || !g.studentToMove():
			return ErrNotYourTurn
		case !in.Legal(m):
			return fmt.Errorf("%s is not a legal move", m)
		}
		err := g.play(m)
		if g.position != in && !g.Serious {
			g.unjudged = g.position
		}
		return err
	})
}

// play makes a legal move for the side to move.
func (g *Game) play(m rules.Move) error {
	if g.flagged() {
		return g.flag()
	}
	next, mover := g.sheet, g.position.Turn()
	next.position, next.Left[mover] = g.position.Play(m), g.timeLeft()+g.Control.Increment
	next.played = append(slices.Clip(g.played), pgn.Move{Move: m, HasClock: g.timed(), Clock: next.Left[mover]})
	if ending := next.position.Ending(); ending != "" {
		return g.conclude(next, next.position.Result(), string(ending))
	}
	if next.Outcome = next.exercised(); next.Outcome != "" {
		return g.conclude(next, next.adjudicated(), ByAdjudication)
	}
	return g.write(next)
}

// end finishes the game where it stands.
func (g *Game) end(result rules.Result, by string) error {
	if g.over() {
		return ErrOver
	}
	next := g.sheet
	next.Left = g.clock().stopped(g.tutor.Now())
	return g.conclude(next, result, by)
}

// conclude writes the last sheet of a game. One that ends before any move is not worth storing.
func (g *Game) conclude(next sheet, result rules.Result, by string) error {
	next.result, next.Ending, next.Ended = result, by, g.tutor.Now()
	next.Points, _ = result.Points(next.side)
	next.Rated = next.rated()
	if next.Outcome == "" {
		next.Outcome = next.outcome(nil)
	}
	if next.Game == 0 && len(next.played) == 0 {
		g.adopt(next)
		return nil
	}
	if err := g.write(next); err != nil || !g.Rated {
		return err
	}
	if standing, err := Rating(g.tutor); err == nil { // the game is safe, and Progress reports the failure
		g.standing = &standing
	}
	return nil
}

// Resign gives the game up.
func (g *Game) Resign() error {
	return g.act(func() error { return g.end(rules.WinFor(g.side.Other()), ByResignation) })
}

// OfferDraw asks the opponent, and ends the game if it agrees before the position changes.
func (g *Game) OfferDraw(ctx context.Context) (accepted bool, err error) {
	g.mu.Lock()
	opponent, p, side := g.opponent(), g.position, g.side
	g.mu.Unlock()
	accepted = opponent.AcceptsDraw(ctx, p, side.Other())
	err = g.act(func() error {
		switch accepted = accepted && p == g.position; {
		case g.over():
			return ErrOver
		case accepted:
			return g.end(rules.Draw, ByAgreement)
		}
		return nil
	})
	return accepted && err == nil, err
}

// TakeBack returns to the student's last turn, with the clocks as they were when it began. It also reopens a
// game that is over, unless that had a goal.
func (g *Game) TakeBack() error {
	return g.act(func() error {
		if err := g.mayTakeBack(); err != nil {
			return err
		}
		kept := g.lastOwn()
		next, history := g.sheet, g.position.History()
		next.position, next.played = history[kept], g.played[:kept]
		next.result, next.Ending, next.Ended, next.Points = rules.Unfinished, "", time.Time{}, 0
		next.Left = [2]time.Duration{g.Control.Base, g.Control.Base}
		for i, m := range next.played {
			next.Left[history[i].Turn()] = m.Clock
		}
		if err := g.write(next); err != nil {
			return err
		}
		g.judging.drop()
		g.reviewing.drop()
		g.unjudged = nil
		if g.summary != nil { // the full review was on show, with its verdict on the opponent's last move
			g.summary, g.moves, g.remarks = nil, nil, nil
			g.fitMoves()
			g.catchUp()
		}
		return nil
	})
}

func (s *sheet) mayTakeBack() error {
	switch {
	case s.Serious:
		return ErrSerious
	case s.over() && s.Goal.Aim != "":
		return ErrOver
	case s.lastOwn() < 0:
		return ErrNothingBack
	}
	return nil
}
