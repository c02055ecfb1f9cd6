package puzzles

import (
	"errors"

	"kibitz/engine/rules"
)

// Puzzle is a position with one winning line, laid out as Lichess lays it out.
type Puzzle struct {
	ID        string       `json:"id"`
	FEN       string       `json:"fen"`   // before the error that allows the tactic
	Moves     []rules.Move `json:"moves"` // that error, which is zero if it is not known, and then the solution
	Rating    int          `json:"rating"`
	Generated bool         `json:"generated,omitempty"` // by kibitz, and not from Lichess
	FromPGN   bool         `json:"fromPGN,omitempty"`   // from a file of the student's, and not from Lichess
	// Defence is the puzzle from the side that erred. It is nil until an engine has looked, and is
	// empty if the position makes no good exercise.
	Defence *Choice `json:"defence,omitempty"`
}

// Open returns the solver's position, whose last move is the error, and the solution.
func (p Puzzle) Open() (*rules.Position, []rules.Move, error) {
	before, err := rules.ParseFEN(p.FEN)
	if err != nil {
		return nil, nil, err
	}
	if len(p.Moves) < 2 {
		return nil, nil, errors.New("the puzzle has no solution")
	}
	solving, err := before.PlayLine(p.Lead())
	if err == nil {
		_, err = solving.PlayLine(p.Moves[1:])
	}
	return solving, p.Moves[1:], err
}

// Lead returns the error, or nothing if the puzzle starts with the solver's move.
func (p Puzzle) Lead() []rules.Move {
	if p.Moves[0].IsZero() {
		return nil
	}
	return p.Moves[:1]
}

// Choice is a position in which any sound move will do.
type Choice struct {
	FEN   string       `json:"fen,omitempty"`
	Lead  []rules.Move `json:"lead,omitempty"`  // from the FEN to the position
	Sound []rules.Move `json:"sound,omitempty"` // best first; there may be others
}

// NewChoice describes a position by its last move, if it has one.
func NewChoice(p *rules.Position, sound []rules.Move) Choice {
	if p.Previous() == nil {
		return Choice{FEN: p.FEN(), Sound: sound}
	}
	return Choice{p.Previous().FEN(), []rules.Move{p.LastMove()}, sound}
}

// Open returns the position in which the choice is made.
func (c Choice) Open() (*rules.Position, error) {
	first, err := rules.ParseFEN(c.FEN)
	if err != nil {
		return nil, err
	}
	return first.PlayLine(c.Lead)
}
