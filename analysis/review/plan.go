package review

import (
	"math"

	"kibitz/engine/uci"
)

// deepest ends the search of a position with few moves, such as a short mate, before its nodes are spent.
const deepest = 40

// plan is how an effort spends its nodes.
type plan struct {
	first            int     // for every position
	errors           int     // the least that those around an error deserve, whose lines the coach will quote
	taught           int     // what those around a mistake get if it is in doubt, before it is taught
	perRisk          float64 // what a position deserves for the certainty of a wrong verdict
	rivalNodes       int     // for each rival move
	alternativeNodes int     // to test each that would be called sound
	sequential       bool    // a search goes on, depth by depth, until it has had what it deserves
}

// Standard is set to cost between a quarter and a third of a search to depth 18, and Quick about a twentieth.
var plans = [...]plan{
	Quick:    {first: 8_000, errors: 30_000, taught: 60_000, perRisk: 150_000, rivalNodes: 2_500, alternativeNodes: 12_000},
	Standard: {first: 12_000, errors: 30_000, taught: 150_000, perRisk: 840_000, rivalNodes: 3_000, alternativeNodes: 25_000, sequential: true},
	Deep:     {first: 120_000, errors: 500_000, taught: 1_000_000, perRisk: 8_000_000, rivalNodes: 80_000, alternativeNodes: 400_000, sequential: true},
}

// A position is searched again only if it has had less than this share of what it deserves. One long search is
// worth more than the same nodes in several, so a search that is under way goes the whole way.
const shortfall = 0.5

// A further search takes usualGrowth times the nodes that its position has had so far or, if it is sequential, at least
// leastGrowth times. A sequential search that never steadies is cut off at mostGrowth times its least.
const leastGrowth, usualGrowth, mostGrowth = 1.25, 2, 16

// limits returns the least and the most nodes of the next search of a position that has had so many.
func (pl plan) limits(had int) (least, most int) {
	if !pl.sequential {
		least = max(pl.first, usualGrowth*had)
		return least, least
	}
	least = max(pl.first, int(leastGrowth*float64(had)))
	return least, min(mostGrowth*least, least+int(pl.perRisk))
}

// depthsToward returns by how many depths a search goes on before its doubt is weighed again. Each takes about half as
// many nodes again, and a step goes half of the way.
func depthsToward(had, deserved int) int {
	const growth = 1.5
	return max(int(math.Round(math.Log(float64(max(deserved, had))/float64(had))/math.Log(growth)/2)), 1)
}

// steady reports whether a search has kept its best move for a depth, and its score for longer. Both a stricter
// and a looser test gave more wrong verdicts for the nodes.
func steady(trace []uci.Line) bool {
	const depths, mostWobble = 3, 1.5
	n := len(trace)
	return n >= depths && trace[n-1].First() == trace[n-2].First() && wobble(scoresOf(trace[n-depths:])) < mostWobble
}
