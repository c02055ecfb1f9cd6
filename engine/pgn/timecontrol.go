package pgn

import (
	"strings"
	"time"
)

// TimeControl is the time that each player has.
type TimeControl struct {
	Base      time.Duration // for the game, or for its first period; in a daily game, for each move
	Increment time.Duration
}

// TimeControl returns the game's time control, and false if it had none or the tags do not say.
func (t Tags) TimeControl() (TimeControl, bool) {
	period, _, _ := strings.Cut(strings.ReplaceAll(t.Get("TimeControl"), " ", ""), ":")
	base, increment, incremented := strings.Cut(period[strings.IndexByte(period, '/')+1:], "+")
	var (
		control TimeControl
		ok      bool
	)
	if control.Base, ok = parseSeconds(strings.TrimPrefix(base, "*")); ok && incremented {
		control.Increment, ok = parseSeconds(increment)
	}
	if !ok || control == (TimeControl{}) {
		return TimeControl{}, false
	}
	return control, true
}

// Speed is a class of time controls. The zero Speed is unknown.
type Speed string

// The speeds. Bullet includes Lichess's UltraBullet, and Correspondence Chess.com's Daily.
const (
	Bullet         Speed = "bullet"
	Blitz          Speed = "blitz"
	Rapid          Speed = "rapid"
	Classical      Speed = "classical"
	Correspondence Speed = "correspondence"
)

// Expected returns the time that a player has for a game of 40 moves, by which both sites class it.
func (c TimeControl) Expected() time.Duration { return c.Base + 40*c.Increment }

// Speed returns the class in which a site rates the time control. Other sites get Lichess's classes.
func (c TimeControl) Speed(site Site) Speed {
	switch expected := c.Expected(); {
	case expected < 3*time.Minute:
		return Bullet
	case expected < 8*time.Minute, expected < 10*time.Minute && site == ChessCom:
		return Blitz
	case c.Base >= 24*time.Hour:
		return Correspondence
	case expected < 25*time.Minute, site == ChessCom:
		return Rapid
	}
	return Classical
}

// Speed returns the game's speed as its site classes it, or the zero Speed if the tags do not say.
func (t Tags) Speed() Speed {
	if control, ok := t.TimeControl(); ok {
		return control.Speed(t.Site())
	}
	if t.Get("TimeControl") == "-" && t.Site() == Lichess {
		return Correspondence
	}
	return ""
}
