package review

import (
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// ladder holds the usual sizes of search, in nodes. A position climbs it one rung at a time.
var ladder = [...]int{8_000, 24_000, 75_000, 240_000, 800_000, 2_500_000}

// deepest ends the search of a position with few moves, such as a short mate, before its nodes are spent.
const deepest = 40

// plan is how an effort spends its nodes.
type plan struct {
	first      int     // the rung on which every position is searched
	errors     int     // the least rung for an error, whose lines the coach will quote
	price      float64 // the risk of a wrong verdict that is worth a million nodes
	rivalNodes int     // for each rival move
	sequential bool    // a search goes on until it is steady, and so does not repeat exactly
}

// Standard's price is set to cost just under a quarter of a search to depth 18, and Quick's a twentieth.
var plans = [...]plan{
	Quick:    {first: 1, errors: 2, price: 6, rivalNodes: 2_500},
	Standard: {first: 2, errors: 2, price: 1.1, rivalNodes: 5_000, sequential: true},
	Deep:     {first: 4, errors: 5, price: 0.12, rivalNodes: 80_000, sequential: true},
}

// A sequential search takes between these shares of its rung's nodes. It is steady when its last depths agree
// within some points of win chance. On real games that gets about an eighth fewer verdicts wrong than fixed sizes.
const (
	leastShare, mostShare = 0.45, 1.7
	steadyDepths          = 3
	steadyWobble          = 1.1
)

// request returns the search of a position on a rung, by an engine whose centipawns have a scale.
func (pl plan) request(p *rules.Position, rung int, scale float64) uci.Request {
	usual := ladder[rung-1]
	r := uci.Request{Position: p, Nodes: usual, Depth: deepest}
	if pl.sequential {
		r.Nodes = int(mostShare * float64(usual))
		r.Until = func(sofar uci.Result) bool {
			return float64(sofar.Nodes) >= leastShare*float64(usual) && steady(sofar.Trace, scale)
		}
	}
	return r
}

// steady reports whether a search has kept its best move for a depth, and its score for longer.
func steady(trace []uci.Line, scale float64) bool {
	n := len(trace)
	return n >= steadyDepths && trace[n-1].First() == trace[n-2].First() && wobble(trace[n-steadyDepths:], scale) < steadyWobble
}
