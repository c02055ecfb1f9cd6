package store

import (
	"encoding/json"
	"time"
)

// The tables of who the student is.
var (
	// Bookmarks are by site and username, as "lichess/name" in lower case.
	Bookmarks = NewTable[string, Bookmark]("bookmarks")
	// Names holds the names under which the student plays, by their lower case.
	Names = NewTable[string, string]("names")
	// OtherNames holds the names that the student has said are not theirs, likewise.
	OtherNames = NewTable[string, string]("other names")
)

// Bookmark is how far the games of an account have been fetched.
type Bookmark struct {
	Cursor json.RawMessage `json:"cursor,omitempty"` // the client's; empty before the first fetch
	Depth  int             `json:"depth,omitempty"`  // the most games that an import has asked for
	Bulk   time.Time       `json:"bulk,omitzero"`    // when the latest game that came in bulk was played
}
