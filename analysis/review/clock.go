package review

import (
	"slices"
	"time"

	"kibitz/engine/pgn"
)

const (
	// instant is the time of a move that the clocks show as taking none, since a time of 0 is unknown.
	instant = time.Millisecond
	// clockRounding is how far a clock that is recorded in whole seconds can be out.
	clockRounding = time.Second
)

// Timed reports whether it is known how long the move took.
func (m Move) Timed() bool { return m.Spent > 0 }

// TimeLeft returns what the mover had left after the move, without a new period's time.
func (m Move) TimeLeft() time.Duration { return m.Clock - m.NextPeriod }

// TimeAvailable returns what the mover had for the move, increment included. If the move is not [Move.Timed],
// they had at least that.
func (m Move) TimeAvailable() time.Duration { return m.TimeLeft() + m.Spent }

// timing is what the clocks say of a move.
type timing struct {
	hasClock                 bool
	clock, nextPeriod, spent time.Duration
}

// timings returns what the clocks say of each move. In correspondence they say nothing: nobody sits at the
// board while they run, and what Chess.com records there is not the time left.
func (g Game) timings() []timing {
	if g.Control.IsCorrespondence() || clocksStuck(g.Moves) {
		return nil
	}
	start, _ := g.Final.Played()
	timings, unexplained := make([]timing, len(g.Moves)), 0
	for i, m := range g.Moves {
		t := &timings[i]
		t.hasClock, t.clock = m.HasClock, m.Clock
		if i < 2 || !m.HasClock || !g.Moves[i-2].HasClock {
			continue
		}
		increment, nextPeriod := g.Control.Added((start.Ply()+i)/2 + 1)
		spent := g.Moves[i-2].Clock + increment - m.Clock
		if nextPeriod > 0 {
			if spent > -clockRounding {
				continue // a very long think, or a clock that adds the period only when it reaches zero
			}
			t.nextPeriod = min(nextPeriod, m.Clock)
			spent += nextPeriod
		}
		if spent <= -clockRounding {
			unexplained++
			continue
		}
		t.spent = max(spent, instant)
	}
	if unexplained > g.gainsAllowed() {
		for i := range timings {
			timings[i].spent = 0
		}
	}
	return timings
}

// gainsAllowed returns how often a clock may gain time that the control does not explain, as when an arbiter
// adds some. With more, the game was played with another increment, and no move's time is known.
func (g Game) gainsAllowed() int {
	const onceEach, pliesPerGain = 2, 20
	if g.Control == (pgn.TimeControl{}) {
		return 0
	}
	return max(onceEach, len(g.Moves)/pliesPerGain)
}

// clocksStuck reports whether the clocks show one time throughout a game, as they do if none was connected.
func clocksStuck(moves []pgn.Move) bool {
	const fewestPlies = 10
	differs := func(m pgn.Move) bool { return m.Clock != moves[0].Clock }
	return len(moves) >= fewestPlies && !slices.ContainsFunc(moves, differs)
}
