package store

import "kibitz/analysis/opening"

// Repertoires holds the student's repertoire for each colour that has one.
var Repertoires = NewTable[Seat, Repertoire]("repertoires")

// Repertoire is the lines that the student means to play with a colour.
type Repertoire struct {
	// Chapters has a game of PGN for each. A repertoire from format 1 has none until it is changed.
	Chapters []string           `json:"chapters,omitempty"`
	Name     string             `json:"name,omitempty"` // of the files that such a repertoire came from
	Moves    opening.Repertoire `json:"moves"`          // of all the chapters
}
