package store

import (
	"time"

	"kibitz/analysis/opening"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Matches holds, for each game played against the bot, what its PGN does not say.
var Matches = NewTable[GameID, Match]("matches")

// Match is the terms of a game against the bot, and how it stands.
type Match struct {
	Game GameID `json:"game"`
	Terms
	Left [2]time.Duration `json:"left"` // on each colour's clock

	// These are set when the game is over.
	Ended   time.Time `json:"ended,omitzero"`
	Ending  string    `json:"ending,omitempty"`  // what it ended by, such as "checkmate" or "time"
	Outcome Outcome   `json:"outcome,omitempty"` // of the goal; one that needs the review is set once that is complete
	Rated   bool      `json:"rated,omitempty"`   // it counts toward the student's rating
	Points  float64   `json:"points,omitempty"`  // the student's, from 0 to 1
}

// Terms are what was agreed before a game.
type Terms struct {
	Opponent string          `json:"opponent,omitempty"` // "" for the bot, "novice", "maia", or a UCI engine's command line
	Rating   int             `json:"rating"`             // the opponent's, on Lichess's scale
	Seed     uint64          `json:"seed"`
	Control  pgn.TimeControl `json:"control,omitzero"` // zero for no clocks
	Serious  bool            `json:"serious,omitempty"`
	Line     []rules.Move    `json:"line,omitempty"` // the opponent follows it for as long as the student does
	Goal     Goal            `json:"goal,omitzero"`
	Sparring *Sparring       `json:"sparring,omitempty"`
}

// Sparring is a person whose openings the bot plays.
type Sparring struct {
	Name   string         `json:"name"`
	Habits opening.Habits `json:"habits"`
}

// Goal is what the student sets out to do in a game. The zero Goal is an ordinary game.
type Goal struct {
	Aim   Aim    `json:"aim,omitempty"`
	Key   string `json:"key,omitempty"`   // by which whoever set the goal finds its games again
	Title string `json:"title,omitempty"` // a few words for the header
	Brief string `json:"brief,omitempty"` // a sentence or two for the student, before the aim's own
}

// Aim is the part of a goal that is judged.
type Aim string

// The aims.
const (
	Win      Aim = "win"
	Hold     Aim = "hold"
	KeepTime Aim = "keep-time" // do not run short
	TakeTime Aim = "take-time" // make no serious error in haste
	Practise Aim = "practise"  // the exercise that the goal's title names
)

// Outcome is how a goal turned out. The zero Outcome is not known, or not judged.
type Outcome string

// The outcomes.
const (
	Reached Outcome = "reached"
	Missed  Outcome = "missed"
)

// OutcomeOf returns the outcome of a goal that has been judged.
func OutcomeOf(reached bool) Outcome {
	if reached {
		return Reached
	}
	return Missed
}
