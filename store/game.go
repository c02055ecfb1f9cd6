package store

import (
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// GameID numbers the stored games from 1. A number is never used again.
type GameID uint64

// The tables of games, and of the engine's findings in them. Only package library uses them.
var (
	Games    = newSourceTable[Game]("games")
	Analyses = newSourceTable[review.Analysis]("analyses")
	Surveys  = newSourceTable[Survey]("surveys")
	// SetAside holds why the engine could not get through a game, which is then not tried again unasked.
	SetAside = newSourceTable[string]("set aside")
	// Looked marks the games whose review the student has opened.
	Looked = NewTable[GameID, bool]("looked")
)

// Survey is the engine's lines for peers' moves in a finished game.
type Survey struct {
	Side    Seat             `json:"side"`
	Options blindspot.Survey `json:"options"`
	Done    bool             `json:"done,omitempty"`
}

// Game is a game as it was played or imported, with what the student has added to it.
type Game struct {
	ID      GameID    `json:"id"`
	PGN     string    `json:"pgn"`
	Origin  Origin    `json:"origin"`
	Added   time.Time `json:"added"`
	Student Seat      `json:"student,omitempty"`
	// SeatChosen is set once the student has said of this very game whether it is theirs. No import then changes that.
	SeatChosen bool `json:"seat_chosen,omitempty"`
	// Fresh is set for a game played here or brought by a sync, and not for history imported in bulk.
	Fresh bool `json:"fresh,omitempty"`
	// Assisted is set if the student had verdicts, hints or take-backs while playing.
	Assisted bool `json:"assisted,omitempty"`
	// Ongoing is set for a game against the bot that can be resumed.
	Ongoing bool `json:"ongoing,omitempty"`

	Notes      map[int]string `json:"notes,omitempty"` // what the student was thinking, by index of the move
	MouseSlips map[int]bool   `json:"slips,omitempty"` // the moves that they marked as mouse slips
}

// Sealed reports whether this is a Serious game that is still going on, of which nothing may be said yet.
func (g Game) Sealed() bool { return g.Ongoing && !g.Assisted }

// Origin is how a game arrived.
type Origin string

// The origins.
const (
	Played       Origin = "kibitz"
	FromFile     Origin = "file"
	FromLichess  Origin = "lichess"
	FromChessCom Origin = "chesscom"
	Entered      Origin = "entered" // from a scoresheet
	Study        Origin = "study"   // made on the analysis board, and never played
)

// Seat is the side that the student played: "white", "black", or "" in a game of other people's.
type Seat string

// SeatOf returns the seat of a student who plays a colour.
func SeatOf(c rules.Color) Seat { return [...]Seat{rules.White: "white", rules.Black: "black"}[c] }

// Color returns the student's colour, and false if they did not play.
func (s Seat) Color() (rules.Color, bool) {
	if s == SeatOf(rules.Black) {
		return rules.Black, true
	}
	return rules.White, s != ""
}

// DeleteGame removes a game and all that is stored under its number.
func DeleteGame(tx *Tx, id GameID) error {
	for name, kind := range tables {
		if !kind.ofGames {
			continue
		}
		if err := tx.set([]byte(name), encodeKey(id), nil); err != nil {
			return err
		}
	}
	return nil
}
