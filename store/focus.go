package store

import "time"

// Focuses has a record for each blindspot that has been the student's focus, by its key.
var Focuses = NewTable[string, Focus]("focuses")

// Focus is a blindspot that was picked to work on.
type Focus struct {
	Key   string    `json:"key"`
	Since time.Time `json:"since"`          // games from then on are "after"; a renewed focus keeps it
	Until time.Time `json:"until"`          // the end of its latest two weeks
	Fixed time.Time `json:"fixed,omitzero"` // when later games first showed fewer misses per chance
}
