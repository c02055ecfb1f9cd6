package review

import (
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
	Evals   []*pgn.Eval     // by position, from [LichessEvals]; may be nil
}

// Player returns a side as the human model sees it.
func (g Game) Player(c rules.Color) human.Player {
	return human.Player{Rating: g.Ratings[c], ExpectedDuration: g.Control.Expected()}
}

// Rating returns the mean rating, by which both sides' win chances are worked out so that they add up to one.
func (g Game) Rating() int { return (g.Ratings[rules.White] + g.Ratings[rules.Black]) / 2 }
