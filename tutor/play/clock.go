package play

import (
	"context"
	"time"

	"kibitz/engine/crash"
	"kibitz/engine/rules"
)

// Clock is both sides' time. The zero Clock is that of an untimed game.
type Clock struct {
	left    [2]time.Duration
	running bool
	turn    rules.Color
	since   time.Time
}

// Left returns the time that a side has at a moment of the program's clock, which is monotonic.
func (c Clock) Left(side rules.Color, now time.Time) time.Duration {
	if c.running && side == c.turn {
		return max(c.left[side]-now.Sub(c.since), 0)
	}
	return c.left[side]
}

// Running reports whether the side to move is losing time.
func (c Clock) Running() bool { return c.running }

func (c Clock) stopped(now time.Time) [2]time.Duration {
	return [2]time.Duration{c.Left(rules.White, now), c.Left(rules.Black, now)}
}

// clockState is how the time of the side to move is being counted. Their clock runs only while kibitz would take
// a move.
type clockState struct {
	turnBegan time.Time // when they got the move
	since     time.Time // from when their time is still to be taken off
	holds     hold      // why the clock stands
	lastBeat  time.Time // when the program was last seen to run, by the machine's own clock; zero if it is not watched
}

// hold is a set of reasons for the clock to stand.
type hold uint8

const (
	hidden hold = 1 << iota // the student cannot get at the board
	saving                  // a write is under way, or has failed
)

// SetHidden stops the clocks while the student cannot move: something covers the board.
// It does not block.
func (g *Game) SetHidden(isHidden bool) {
	if g.isHidden.Swap(isHidden) == isHidden {
		return
	}
	go func() {
		defer crash.Guard()
		_ = g.act(func() error { // fails only once the game is closed
			g.holdClock(hidden, g.isHidden.Load())
			return nil
		})
	}()
}

func (g *Game) holdClock(reason hold, held bool) {
	now := g.tables.Now()
	g.Left, g.since = g.clock().stopped(now), now
	g.holds &^= reason
	if held {
		g.holds |= reason
	}
	g.lastBeat = time.Time{}
	g.flagging.drop()
}

// A running clock is looked at every beat. A gap much longer than that is time in which the program did not run:
// it was stopped from outside, or the machine slept.
const (
	beatEvery = 250 * time.Millisecond
	stall     = 4 * beatEvery
)

// beat watches a running clock.
func (g *Game) beat() {
	g.forgiveStall()
	if !g.clock().running {
		g.beating.drop()
	} else if !g.beating.running() {
		g.start(&g.beating, func(ctx context.Context) func() {
			for beats := time.Tick(beatEvery); ; {
				select {
				case <-beats:
					g.mu.Lock()
					g.forgiveStall()
					g.mu.Unlock()
				case <-ctx.Done():
					return func() {}
				}
			}
		})
	}
}

// forgiveStall gives the side to move back any time since the last beat in which the program did not run.
func (g *Game) forgiveStall() {
	gap := time.Since(g.lastBeat)
	if !g.lastBeat.IsZero() && gap > stall {
		g.since = g.since.Add(min(gap, g.tables.Now().Sub(g.since)))
		g.notify()
	}
	g.lastBeat = time.Now()
	if !g.clock().running {
		g.lastBeat = time.Time{}
	}
}

func (g *Game) clock() Clock {
	return Clock{left: g.Left, running: g.timed() && !g.over() && g.holds == 0, turn: g.position.Turn(), since: g.since}
}

// timeLeft returns the time of the side to move.
func (g *Game) timeLeft() time.Duration { return g.clock().Left(g.position.Turn(), g.tables.Now()) }

func (g *Game) flagged() bool { return g.timed() && g.timeLeft() == 0 }

// watchFlag ends the game when the side to move runs out of time.
func (g *Game) watchFlag() {
	if g.clock().running && !g.flagging.running() {
		g.after(&g.flagging, g.timeLeft(), func() {
			if g.flagged() {
				g.retrySave(g.flag())
			}
		})
	}
}

// flag loses the game for the side to move, unless the other could never mate.
func (g *Game) flag() error { return g.end(g.position.ResultOnTime(), ByTime) }
