package play

import (
	"time"

	"kibitz/engine/rules"
)

// Clock is both sides' time. The zero Clock is that of an untimed game.
type Clock struct {
	left    [2]time.Duration
	running bool
	turn    rules.Color
	since   time.Time
}

// Left returns the time that a side has at a moment of the tutor's clock, which is monotonic.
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

func (g *Game) clock() Clock {
	return Clock{left: g.Left, running: g.timed() && !g.over(), turn: g.position.Turn(), since: g.since}
}

// timeLeft returns the time of the side to move.
func (g *Game) timeLeft() time.Duration { return g.clock().Left(g.position.Turn(), g.tutor.Now()) }

func (g *Game) flagged() bool { return g.timed() && g.timeLeft() == 0 }

// watchFlag ends the game when the side to move runs out of time.
func (g *Game) watchFlag() {
	if g.timed() && !g.flagging.running() {
		g.after(&g.flagging, g.timeLeft(), func() {
			if g.flagged() {
				g.insist(g.flag())
			}
		})
	}
}

// flag loses the game for the side to move, unless the other could never mate.
func (g *Game) flag() error {
	if other := g.position.Turn().Other(); g.position.CanMate(other) {
		return g.end(rules.WinFor(other), ByTime)
	}
	return g.end(rules.Draw, ByTime)
}
