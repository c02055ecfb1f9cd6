package store

import "kibitz/analysis/strength"

// Strengths holds what the student's moves in each reviewed game say of their rating. All of it is derived.
var Strengths = NewGameTable[Strength]("strengths")

// Strength is one game's evidence of the student's rating.
type Strength struct {
	strength.Evidence
	Basis string `json:"basis"` // the estimator, review and seat that it was derived from
}
