package store

import (
	"kibitz/analysis/cause"
	"kibitz/analysis/strength"
	"kibitz/engine/rules"
)

// Digests holds what the dashboard needs of each reviewed game.
var Digests = NewDerivedTable[Digest]("digests")

// Strengths holds what the student's moves in each reviewed game say of their rating.
var Strengths = NewDerivedTable[strength.Evidence]("strengths")

// Digest counts the student's moves in one game. Errors are mistakes and blunders.
type Digest struct {
	Phases  Spread      `json:"phases"`
	Numbers Spread      `json:"numbers"` // by the move's number
	Clocks  Spread      `json:"clocks"`  // by the share of time left
	Losses  []int       `json:"losses"`  // inaccuracies and errors, by size
	Causes  []cause.Key `json:"causes,omitempty"`

	First *FirstError `json:"first,omitempty"`

	Endings []rules.Kind `json:"endings,omitempty"` // those with one kind of piece, or with pawns alone, that lasted
	OnTime  bool         `json:"onTime,omitempty"`
	Mate    bool         `json:"mate,omitempty"`

	Winning  bool `json:"winning,omitempty"` // at some point
	Losing   bool `json:"losing,omitempty"`
	Gifts    int  `json:"gifts,omitempty"`    // the opponent's errors that the student had to answer
	Punished int  `json:"punished,omitempty"` // those answered with a sound move
}

// Spread holds for each bucket of a chart the errors, and the moves that they were among.
type Spread [][2]int

// FirstError is where the student first went wrong in a game.
type FirstError struct {
	Number int    `json:"number"`
	Move   string `json:"move"`  // as "6. Nxe5"
	Board  string `json:"board"` // the first field of the FEN before it
}
