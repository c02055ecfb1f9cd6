package review

import (
	"time"

	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Game is what a review needs to know of a game, finished or not.
type Game struct {
	Final   *rules.Position // after the last move, with its history
	Ratings [2]int          // by colour, on Lichess's scale
	Control pgn.TimeControl // zero if the game was untimed
	Moves   []pgn.Move      // for their clocks; may be nil
}

// Player returns a side as the human model sees it.
func (g Game) Player(c rules.Color) human.Player {
	return human.Player{Rating: g.Ratings[c], Pace: g.Control.Expected()}
}

// Rating returns the mean rating, by which both sides' win chances are worked out so that they add up to one.
func (g Game) Rating() int { return (g.Ratings[rules.White] + g.Ratings[rules.Black]) / 2 }

// spent returns how long the move at an index took, or 0 if the clocks do not say.
func (g Game) spent(i int) time.Duration {
	if i < 2 || !at(g.Moves, i).HasClock || !g.Moves[i-2].HasClock {
		return 0
	}
	return max(g.Moves[i-2].Clock+g.Control.Increment-g.Moves[i].Clock, 0)
}
