// Package pace measures what the clock does to a player's games: running short, and rushing where it matters.
// Both sides of a game are measured alike, so that a player's opponents can stand for their peers.
package pace

import (
	"strings"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// The limits, as divisors of the starting time. They are chosen, not fitted.
const (
	reserveShares = 10  // a player is short of time from one of these down
	hasteShares   = 120 // a move is hasty below one of these: five seconds of ten minutes
	leisureShares = 3   // with more than one of these, there is time to think
)

const (
	// FewestMoves is how many a side must make for the game to test its clock.
	FewestMoves = 10
	// decided is the win chance from which, either way, one move is no longer critical.
	decided = 0.9
)

// Reserve returns the time that a player should never get down to.
func Reserve(c pgn.TimeControl) time.Duration { return (c.Base / reserveShares).Round(time.Second) }

// Haste returns the time under which a move is hasty.
func Haste(c pgn.TimeControl) time.Duration {
	return max(c.Base/hasteShares, time.Second).Round(time.Second)
}

// Hasty reports whether the clocks show that a move was made at once.
func Hasty(c pgn.TimeControl, m review.Move) bool {
	return m.Timed() && m.Spent < Haste(c)
}

// Short reports whether the mover was down to the reserve before the increment came.
func Short(c pgn.TimeControl, m review.Move) bool {
	return m.HasClock && m.TimeLeft()-c.Increment <= Reserve(c)
}

// Sheet is how the two sides of a game used their clocks. The zero Sheet is a game that says nothing of it.
type Sheet struct {
	Control pgn.TimeControl `json:"control"`
	Sides   [2]Use          `json:"sides"`
}

// Use is how one side used its clock.
type Use struct {
	Moves    int     `json:"moves"`
	Short    bool    `json:"short,omitempty"`    // it got down to the reserve, or ran out
	Forfeit  float64 `json:"forfeit,omitempty"`  // the points of win chance that it had when it lost on time
	Critical int     `json:"critical,omitempty"` // positions that called for thought, met with time to think
	Rushed   []int   `json:"rushed,omitempty"`   // the indexes of the mistakes and blunders made there in haste
}

// Tested reports whether the game gave the side a chance to run short.
func (u Use) Tested() bool { return u.Short || u.Moves >= FewestMoves }

// Of returns the sheet of a reviewed game, if it was played from the start with a running clock on each move.
func Of(g *pgn.Game, moves []review.Move) Sheet {
	control, _ := g.TimeControl()
	if control.Base == 0 || control.IsCorrespondence() || !g.Start.IsStart() || len(moves) < 2 {
		return Sheet{}
	}
	s := Sheet{Control: control}
	for i, m := range moves {
		if !m.HasClock {
			return Sheet{}
		}
		use := &s.Sides[m.Mover()]
		use.Moves++
		use.Short = use.Short || Short(control, m)
		if m.Timed() && critical(moves, i) && m.TimeAvailable() > control.Base/leisureShares {
			use.Critical++
			if m.Verdict.IsSerious() && Hasty(control, m) {
				use.Rushed = append(use.Rushed, i)
			}
		}
	}
	loser := g.Final.Turn()
	hadTime := moves[len(moves)-2].Clock > control.Base/leisureShares
	if g.Result == rules.WinFor(loser.Other()) && endedOnTime(g.Tags, hadTime) {
		s.Sides[loser].Short, s.Sides[loser].Forfeit = true, 100*(1-moves[len(moves)-1].After)
	}
	return s
}

// endedOnTime reads "Time forfeit" and Chess.com's "NAME won on time". Lichess's PGN also says the former of
// a player who left the game, who is told apart by having had time to think.
func endedOnTime(tags pgn.Tags, hadTime bool) bool {
	if hadTime && tags.Site() == pgn.Lichess {
		return false
	}
	how := strings.ToLower(tags.Get("Termination"))
	return how == "time forfeit" || strings.HasSuffix(how, "on time")
}

// critical reports whether the game was open at a move, and something hung on it: either side had just erred
// or now did, or the best move was a check or a capture.
func critical(moves []review.Move, i int) bool {
	m := moves[i]
	isChoice := m.Counts() && m.Verdict != review.Forced && m.Verdict != review.Book
	isOpen := m.Chance >= 1-decided && m.After <= decided
	if i < 2 || !isChoice || !isOpen {
		return false
	}
	best := m.Best.First()
	return m.Verdict.IsSerious() || moves[i-1].Verdict.IsSerious() || m.Position.Captured(best) != rules.NoKind || m.Position.Play(best).InCheck()
}
