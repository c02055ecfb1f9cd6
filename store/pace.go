package store

import "time"

// Paces has one record, under PaceKey.
var Paces = NewTable[string, Pace]("paces")

// PaceKey is the key of the one record in [Paces].
const PaceKey = "latest"

// Pace is how fast the review queue got through its latest round of games.
type Pace struct {
	Games int           `json:"games"`
	Took  time.Duration `json:"took"`
}
