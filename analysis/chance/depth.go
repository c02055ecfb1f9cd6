package chance

import (
	"math"

	"kibitz/engine/uci"
)

// A short search understates a lead, and flatters the side to move. Both errors are those of a search of
// usualNodes against one of 2.5 million, fitted on real games, and they shrink with a power of the nodes.
const (
	usualNodes  = 28_000
	understated = 0.13 // of the lead
	flattered   = 9    // centipawns
	shrinkage   = 0.35
)

// Deepened returns the score that a far deeper search is expected to give, from that of a search of so many
// nodes. It puts searches of all sizes on one scale. A mate and a dead draw stay as they are.
func Deepened(s uci.Score, nodes int) uci.Score {
	if s.Centipawns != 0 {
		lead, shallow := float64(s.Centipawns), math.Pow(float64(nodes)/usualNodes, -shrinkage)
		s.Centipawns = int(math.Round(lead + shallow*(understated*lead-flattered)))
	}
	return s
}
