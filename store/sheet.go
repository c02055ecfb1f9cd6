package store

import "kibitz/engine/pgn"

// Sheets holds the games that are being entered, edited or repaired, by their keys.
var Sheets = NewTable[string, Sheet]("sheets")

// Sheet is a game as it is written down, before it joins the library.
type Sheet struct {
	Key string `json:"key"`
	pgn.Transcript
	From   string `json:"from,omitempty"` // the file, for a game that an import could not read
	Record Game   `json:"record"`         // what it is to be stored as; with an ID, its PGN is the one that was opened
	// NotesThen is the notes that the stored game had when it was opened.
	NotesThen map[int]string `json:"notes_then,omitempty"`
}
