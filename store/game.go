package store

import (
	"errors"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// GameID numbers the stored games from 1. A number is never used again.
type GameID uint64

// The tables of games, and of the engine's findings in them.
var (
	Games    = NewGameTable[Game]("games")
	Analyses = NewGameTable[review.Analysis]("analyses")
)

// Game is a game as it was played or imported, with what the student has added to it.
type Game struct {
	ID      GameID    `json:"id"`
	PGN     string    `json:"pgn"`
	Origin  Origin    `json:"origin"`
	Added   time.Time `json:"added"`
	Student Seat      `json:"student,omitempty"`
	// Fresh is set for a game played here or brought by a sync, and not for history imported in bulk.
	Fresh bool `json:"fresh,omitempty"`
	// Assisted is set if the student had verdicts, hints or take-backs while playing.
	Assisted bool `json:"assisted,omitempty"`
	// Ongoing is set for a game against the bot that can be resumed.
	Ongoing bool `json:"ongoing,omitempty"`

	Notes map[int]string `json:"notes,omitempty"` // what the student was thinking, by index of the move
	Slips map[int]bool   `json:"slips,omitempty"` // the moves that they marked as mouse slips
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

// ofGames deletes from each table that holds a record for a game.
var ofGames []func(*Tx, GameID) error

// NewGameTable returns a table whose records go when their game is deleted. Call it at package level.
func NewGameTable[V any](name string) Table[GameID, V] {
	table := NewTable[GameID, V](name)
	ofGames = append(ofGames, table.Delete)
	return table
}

// DeleteGame removes a game and all that is stored under its number.
func DeleteGame(tx *Tx, id GameID) error {
	for _, remove := range ofGames {
		if err := remove(tx, id); err != nil {
			return err
		}
	}
	return nil
}

// ForgetMoves removes a game whose last moves have been taken back, with all that was derived from them, so that
// it can be stored anew. Its reckoning stays, since what the game has done to the masteries is not undone.
func ForgetMoves(tx *Tx, id GameID) error {
	reckoning, reckoned, err := Reckonings.Get(tx, id)
	if err = errors.Join(err, DeleteGame(tx, id)); err != nil || !reckoned {
		return err
	}
	return Reckonings.Put(tx, id, reckoning)
}
