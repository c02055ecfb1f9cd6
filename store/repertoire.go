package store

import "kibitz/analysis/opening"

// Repertoires holds the student's repertoire for each colour that has one.
var Repertoires = NewTable[Seat, Repertoire]("repertoires")

// Repertoire is the moves of the PGN that the student gave.
type Repertoire struct {
	Name  string             `json:"name"` // of its file
	Moves opening.Repertoire `json:"moves"`
}
