// Package pace measures what the clock does to a player's games: running short, and rushing where it matters.
// Both sides of a game are measured alike, so that a player's opponents can stand for their peers.
package pace

import (
	"slices"
	"strings"
	"time"

	"kibitz/analysis/cause"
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
	Scramble float64 `json:"scramble,omitempty"` // those that its mistakes and blunders in time trouble gave away
	Critical int     `json:"critical,omitempty"` // positions that called for thought, met with time to think
	Rushed   []int   `json:"rushed,omitempty"`   // the indexes of the mistakes and blunders made there in haste
}

// Tested reports whether the game gave the side a chance to run short.
func (u Use) Tested() bool { return u.Short || u.Moves >= FewestMoves }

// alive is the win chance, in points, above which a loss on time is the clock's doing.
const alive = 10

// Cost returns the points of win chance that the side lost to the clock.
func (u Use) Cost() float64 {
	if u.Forfeit <= alive {
		return min(u.Scramble, 100)
	}
	return min(u.Scramble+u.Forfeit, 100)
}

// Of returns the sheet of a reviewed game that was played from the start with a clock. Unless every move has its
// time, the sheet has only a loss on time.
func Of(g *pgn.Game, moves []review.Move) Sheet {
	control, _ := g.TimeControl()
	if control.Base == 0 || control.IsCorrespondence() || !g.Start.IsStart() || len(moves) < 2 {
		return Sheet{}
	}
	s := Sheet{Control: control}
	hasTimes := !slices.ContainsFunc(moves, func(m review.Move) bool { return !m.HasClock })
	if hasTimes {
		s.addMoves(moves)
	}
	loser := g.Final.Turn()
	if EndedOnTime(g, moves) {
		s.Sides[loser].Short, s.Sides[loser].Forfeit = hasTimes, 100*(1-moves[len(moves)-1].After)
	}
	return s
}

func (s *Sheet) addMoves(moves []review.Move) {
	for i, m := range moves {
		use := &s.Sides[m.Mover()]
		use.Moves++
		use.Short = use.Short || Short(s.Control, m)
		if m.Telling() && cause.TimePressureOf(moves, i) == cause.TimeTrouble {
			use.Scramble += m.Loss
		}
		if m.Timed() && critical(moves, i) && m.TimeAvailable() > s.Control.Base/leisureShares {
			use.Critical++
			if m.Verdict.IsSerious() && Hasty(s.Control, m) {
				use.Rushed = append(use.Rushed, i)
			}
		}
	}
}

// EndedOnTime reports whether the side to move at the end of a game lost on time. It reads "Time forfeit" and Chess.com's
// "NAME won on time". Lichess's PGN also says the former of a player who left the game, who is told apart by having
// had time to think.
func EndedOnTime(g *pgn.Game, moves []review.Move) bool {
	control, _ := g.TimeControl()
	hadTime := len(moves) > 1 && moves[len(moves)-2].Clock > control.Base/leisureShares
	if g.Result != rules.WinFor(g.Final.Turn().Other()) || hadTime && g.Tags.Site() == pgn.Lichess {
		return false
	}
	how := strings.ToLower(g.Tags.Get("Termination"))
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
