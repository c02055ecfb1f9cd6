package store

import (
	"time"

	"kibitz/analysis/chance"
)

// CentipawnFactors holds, by an engine's name, the factor that turns its centipawns into the reference engine's.
var CentipawnFactors = NewTable[string, float64]("engine scales")

// Calibration is a curve of win chances that did better than the one before it on held-out games.
type Calibration struct {
	Curve   chance.Logistic `json:"curve"`
	Source  string          `json:"source"` // what it was fitted to, in words
	Adopted time.Time       `json:"adopted"`
}

// CheckedTables holds, by its path, the size and time that a large endgame table had when its digest was found right.
var CheckedTables = newTable[string, string]("checked tables", tableKind{derived: true})
