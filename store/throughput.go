package store

import "time"

// Throughputs has one record, under ThroughputKey.
var Throughputs = NewTable[string, Throughput]("paces")

// ThroughputKey is the key of the one record in [Throughputs].
const ThroughputKey = "latest"

// Throughput is how fast the review queue got through its latest round of games.
type Throughput struct {
	Games int           `json:"games"`
	Took  time.Duration `json:"took"`
}
