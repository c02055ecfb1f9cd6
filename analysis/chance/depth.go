package chance

import (
	"math"

	"kibitz/analysis/fitted"
	"kibitz/engine/uci"
)

// UsualNodes is the size of search for which the errors of a short one are stated.
const UsualNodes = 28_000

// DepthCorrection is how a search of [UsualNodes] errs against a far deeper one: it understates a lead, and
// flatters the side to move.
type DepthCorrection struct {
	Understated float64 `json:"understated"` // as a share of the lead
	Flattered   float64 `json:"flattered"`   // in centipawns
	Shrinkage   float64 `json:"shrinkage"`   // the power of the nodes with which both errors shrink
}

// FittedDepth is the correction that [Deepened] makes.
var FittedDepth = fitted.Values[DepthCorrection]("depth")

// Deepened returns the score that a far deeper search is expected to give, from that of a search of so many
// nodes. It puts searches of all sizes on one scale. A mate, a dead draw and an exact result stay as they are.
func Deepened(s uci.Score, nodes int) uci.Score {
	if s.Centipawns != 0 && !s.Exact {
		lead, shallow := float64(s.Centipawns), math.Pow(float64(nodes)/UsualNodes, -FittedDepth.Shrinkage)
		s.Centipawns = int(math.Round(lead + shallow*(FittedDepth.Understated*lead-FittedDepth.Flattered)))
	}
	return s
}
