package store

import (
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/pace"
)

// The tables behind the student's blindspots. Observations and Fits are derived, and may be thrown away.
var (
	Surveys      = NewGameTable[Survey]("surveys")
	Observations = NewGameTable[Observation]("observations")
	Reckonings   = NewGameTable[Reckoning]("reckonings")
	Fits         = NewTable[string, Fit]("fits")          // one record, under FitKey
	Masteries    = NewTable[string, Mastery]("masteries") // by the key of a blindspot
)

// FitKey is the key of the one record in [Fits].
const FitKey = "latest"

// Survey is the engine's lines for peers' moves in a finished game.
type Survey struct {
	Moves   uint64           `json:"moves"` // a digest of them: a game against the bot can be taken back and played on
	Side    Seat             `json:"side"`
	Options blindspot.Survey `json:"options"`
	Done    bool             `json:"done,omitempty"`
}

// Observation is what a reviewed game shows about the student.
type Observation struct {
	blindspot.Observation
	Clock    pace.Sheet `json:"clock,omitzero"`
	Stamp    string     `json:"stamp"`              // names all that it was derived from
	Surveyed bool       `json:"surveyed,omitempty"` // it has the risks, and so the chances and the peers
}

// Fit is the last clustering of the student's mistakes.
type Fit struct {
	Digest uint64   `json:"digest"` // of the events that were clustered
	Keys   []string `json:"keys"`   // of the patterns
	// Places has the mistakes' points on the map, by game and by the index of the move.
	Places map[GameID]map[int][2]float32 `json:"places,omitempty"`
}

// Mastery is how far a blindspot has been trained. The zero Mastery is one never touched.
type Mastery struct {
	Level    float64   `json:"level"`             // from 0 to 1
	Setback  float64   `json:"setback,omitempty"` // what relapses have taken from the level since the last clean game
	Ease     float64   `json:"ease,omitempty"`    // by which the interval grows; 0 until a drill sets it
	Interval int       `json:"interval"`          // in days
	Due      time.Time `json:"due,omitzero"`      // the start of the local day on which it comes back
	Fixed    time.Time `json:"fixed,omitzero"`    // when real games showed the misses to have fallen
	Changed  time.Time `json:"changed"`
}

// Reckoning is what a new game has done to the student's masteries, so that it does so only once.
type Reckoning struct {
	Relapses []Relapse `json:"relapses,omitempty"`
	Settled  bool      `json:"settled,omitempty"` // the whole game has been counted
}

// Relapse is a known blindspot that showed again.
type Relapse struct {
	Key    string `json:"key"`
	Index  int    `json:"index"`  // of the move
	Before int    `json:"before"` // how often it had shown in other games
}
