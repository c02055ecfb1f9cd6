package store

import (
	"encoding/json"
	"time"

	"kibitz/engine/pgn"
)

// The tables of who the student is.
var (
	Accounts = NewTable[pgn.Site, Account]("accounts")
	// Names holds the names under which the student plays, by their lower case.
	Names = NewTable[string, string]("names")
)

// Account is the student's account on a site, and how far its games have been fetched.
type Account struct {
	Site   pgn.Site        `json:"site"`
	Name   string          `json:"name"`
	Cursor json.RawMessage `json:"cursor,omitempty"` // the client's; empty before the first fetch
	Depth  int             `json:"depth,omitempty"`  // the most games that an import has asked for
	Bulk   time.Time       `json:"bulk,omitzero"`    // when the latest game that came in bulk was played
}
