package store

import (
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/pace"
)

// The tables behind the student's blindspots.
var (
	Observations = NewDerivedTable[Observation]("observations")
	Fits         = newTable[string, Fit]("fits", tableKind{derived: true}) // one record, under FitKey
	// Checkpoints holds the masteries of format 1, by the key of a blindspot. Its log did not say when in a day a
	// card was answered, so it cannot give them exactly. Nothing adds to the table.
	Checkpoints = NewTable[string, Checkpoint]("masteries")
)

// FitKey is the key of the one record in [Fits].
const FitKey = "latest"

// Observation is what a reviewed game shows about the student.
type Observation struct {
	blindspot.Observation
	Clock pace.Sheet `json:"clock,omitzero"`
	// Untested is set while the causes of some mistakes rest on the review's lines alone.
	Untested bool `json:"untested,omitempty"`
}

// Fit is the last clustering of the student's mistakes.
type Fit struct {
	Basis uint64   `json:"basis"` // the code's signature, and the mistakes that were clustered
	Keys  []string `json:"keys"`  // of the patterns
}

// Checkpoint is how far a blindspot had been trained at one time.
type Checkpoint struct {
	Level    float64   `json:"level"`
	Setback  float64   `json:"setback,omitempty"`
	Interval int       `json:"interval"`
	Due      time.Time `json:"due,omitzero"`
	At       time.Time `json:"changed"`
}
