package pgn

import "time"

// TimeControl is the time that each player has.
type TimeControl struct {
	Base      time.Duration // for the game, or for its first period; in a daily game, for each move
	Increment time.Duration // a delay counts as one
	Moves     int           `json:",omitzero"` // to be made in the first period; 0 is all
	Later     [2]Period     `json:",omitzero"` // the periods after the first, as far as there are any
}

// Period is a part of a time control. If the last one has a number of moves, it repeats.
type Period struct {
	Moves     int // 0 is all that remain
	Time      time.Duration
	Increment time.Duration
}

func (c TimeControl) periods() []Period {
	periods := []Period{{c.Moves, c.Base, c.Increment}}
	for _, p := range c.Later {
		if p.Time > 0 {
			periods = append(periods, p)
		}
	}
	return periods
}

// Added returns what a player's clock gains with a move, given its number: the increment, and the next
// period's time if the move ends a period.
func (c TimeControl) Added(moveNumber int) (increment, nextPeriod time.Duration) {
	periods := c.periods()
	for len(periods) > 1 && periods[0].Moves > 0 && moveNumber > periods[0].Moves {
		moveNumber -= periods[0].Moves
		periods = periods[1:]
	}
	current, next := periods[0], periods[min(1, len(periods)-1)]
	if current.Moves > 0 && moveNumber%current.Moves == 0 {
		return current.Increment, next.Time
	}
	return current.Increment, 0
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

// IsCorrespondence reports whether there is more time than anyone sits at a board for.
func (c TimeControl) IsCorrespondence() bool { return c.Base >= 12*time.Hour }

// Speed returns the class in which a site rates the time control. Other sites get Lichess's classes.
func (c TimeControl) Speed(site Site) Speed {
	switch expected := c.Expected(); {
	case c.IsCorrespondence():
		return Correspondence
	case expected < 3*time.Minute:
		return Bullet
	case expected < 8*time.Minute, expected < 10*time.Minute && site == ChessCom:
		return Blitz
	case expected < 25*time.Minute, site == ChessCom:
		return Rapid
	}
	return Classical
}

// Speed returns the game's speed as its site classes it, or the zero Speed if the tags do not say.
func (g *Game) Speed() Speed {
	control, known := g.TimeControl()
	switch {
	case known:
		return control.Speed(g.Tags.Site())
	case g.Tags.Get("TimeControl") == "-" && g.Tags.Site() == Lichess:
		return Correspondence
	}
	return ""
}
