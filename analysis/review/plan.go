package review

import (
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// deepest ends the search of a position with few moves, such as a short mate, before its nodes are spent.
const deepest = 40

// plan is how an effort spends its nodes.
type plan struct {
	first      int     // for every position
	errors     int     // the least that those around an error deserve, whose lines the coach will quote
	taught     int     // what those around a mistake get if it is in doubt, before it is taught
	perRisk    float64 // what a position deserves for the certainty of a wrong verdict
	rivalNodes int     // for each rival move
	sequential bool    // a search ends once it has had what it deserves, and so does not repeat exactly
}

// Standard is set to cost just under a quarter of a search to depth 18, and Quick a twentieth.
var plans = [...]plan{
	Quick:    {first: 8_000, errors: 30_000, taught: 60_000, perRisk: 150_000, rivalNodes: 2_500},
	Standard: {first: 12_000, errors: 30_000, taught: 150_000, perRisk: 840_000, rivalNodes: 3_000, sequential: true},
	Deep:     {first: 120_000, errors: 500_000, taught: 1_000_000, perRisk: 8_000_000, rivalNodes: 80_000, sequential: true},
}

// A position is searched again only if it has had less than this share of what it deserves. One long search is
// worth more than the same nodes in several, so a search that is under way goes the whole way.
const shortfall = 0.5

// A further search is measured by all that its position has had: a fixed one takes the usual multiple of that, and a
// sequential one at least the least. One that never steadies is cut off at the most times its least, or sooner
// if no risk could deserve so much.
const leastGrowth, usualGrowth, mostGrowth = 1.25, 2, 16

// request returns the next search of a position that has had so many nodes, and the least that it counts as.
// A sequential search asks after each depth whether it has done enough.
func (pl plan) request(p *rules.Position, had int, enough func(uci.Result) bool) (r uci.Request, least int) {
	r = uci.Request{Position: p, Nodes: max(pl.first, usualGrowth*had), Depth: deepest}
	if !pl.sequential {
		return r, r.Nodes
	}
	least = max(pl.first, int(leastGrowth*float64(had)))
	r.Nodes = min(mostGrowth*least, least+int(pl.perRisk))
	r.Until = func(sofar uci.Result) bool { return sofar.Nodes >= least && enough(sofar) }
	return r, least
}

// steady reports whether a search has kept its best move for a depth, and its score for longer. Both a stricter
// and a looser test gave more wrong verdicts for the nodes.
func steady(trace []uci.Line) bool {
	const depths, mostWobble = 3, 1.5
	n := len(trace)
	return n >= depths && trace[n-1].First() == trace[n-2].First() && wobble(scoresOf(trace[n-depths:])) < mostWobble
}
