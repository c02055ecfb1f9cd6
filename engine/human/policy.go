package human

import (
	"cmp"
	"slices"

	"kibitz/engine/nn"
	"kibitz/engine/rules"
)

// Maia's policy head has a plane for each way to move, read at the move's first square: 56 for a
// direction and a distance, 8 for a knight's hops, and 9 for promotions. Ours has three planes for
// promotions and then two vectors, one for leaving a square and one for arriving.
const (
	maiaPolicyPlanes    = 80
	maiaHopPlanes       = 56
	maiaPromotionPlanes = 64
	promotionPlanes     = 3
)

// step is a distance in files and ranks.
type step struct{ files, ranks int }

// Both run clockwise from north.
var (
	rays = []step{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}
	hops = []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

// promotions are the kinds with a plane of their own. Promoting to a knight counts as a plain move.
var promotions = []rules.Kind{rules.Rook, rules.Bishop, rules.Queen}

// logit reads a legal move's score off one grid of a batch.
func logit(p *rules.Position, m rules.Move, batch *nn.Batch, grid int) float32 {
	from, to := m.From.For(p.Turn()), m.To.For(p.Turn())
	if p.IsCastling(m) { // counts as the king moving to its rook's square
		if to > from {
			to = rules.SquareAt(7, 0)
		} else {
			to = rules.SquareAt(0, 0)
		}
	}
	promotion := slices.Index(promotions, m.Promotion)
	first := batch.Policy(grid, int(from))
	if len(first) == maiaPolicyPlanes {
		return first[maiaPlane(from, to, promotion)]
	}

	last := batch.Policy(grid, int(to))
	size := (len(first) - promotionPlanes) / 2
	arriving := last[promotionPlanes+size:]
	var sum float32
	for i, leaving := range first[promotionPlanes:][:len(arriving)] {
		sum += leaving * arriving[i]
	}
	if promotion >= 0 {
		sum += last[promotion]
	}
	return sum
}

func maiaPlane(from, to rules.Square, promotion int) int {
	s := step{to.File() - from.File(), to.Rank() - from.Rank()}
	if promotion >= 0 {
		return maiaPromotionPlanes + promotionPlanes*(s.files+1) + promotion
	}
	if hop := slices.Index(hops, s); hop >= 0 {
		return maiaHopPlanes + hop
	}
	direction := slices.Index(rays, step{cmp.Compare(s.files, 0), cmp.Compare(s.ranks, 0)})
	return 7*direction + from.Distance(to) - 1
}
