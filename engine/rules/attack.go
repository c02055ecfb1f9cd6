package rules

import "math/bits"

// File and rank steps. The first four rays run toward higher squares; even ones are a rook's.
var (
	raySteps    = [8][2]int{{0, 1}, {1, 1}, {1, 0}, {-1, 1}, {0, -1}, {-1, -1}, {-1, 0}, {1, -1}}
	knightSteps = [8][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

var tables = buildTables()

type attackTables struct {
	ray          [8][64]Squares
	knight, king [64]Squares
	pawn         [2][64]Squares
}

func buildTables() *attackTables {
	t := new(attackTables)
	for s := range Square(64) {
		at := func(files, ranks int) Squares { return SquareAt(s.File()+files, s.Rank()+ranks).Set() }
		for d, step := range raySteps {
			t.king[s] |= at(step[0], step[1])
			t.knight[s] |= at(knightSteps[d][0], knightSteps[d][1])
			for n := 1; n < 8; n++ {
				t.ray[d][s] |= at(n*step[0], n*step[1])
			}
		}
		t.pawn[White][s] = at(-1, 1) | at(1, 1)
		t.pawn[Black][s] = at(-1, -1) | at(1, -1)
	}
	return t
}

// slide returns the squares reached along every second ray: from 0 for a rook, from 1 for a bishop.
func slide(from Square, occupied Squares, first int) Squares {
	var reached Squares
	for d := first; d < 4; d += 2 {
		up, down := tables.ray[d][from], tables.ray[d+4][from]
		// The corner squares stand in for a missing blocker: no ray goes on from them.
		up ^= tables.ray[d][bits.TrailingZeros64(uint64(up&occupied)|1<<63)]
		down ^= tables.ray[d+4][bits.Len64(uint64(down&occupied)|1)-1]
		reached |= up | down
	}
	return reached
}

// Attacks returns the squares that a piece attacks from a square, up to and including the first
// occupied square on each line.
func Attacks(piece Piece, from Square, occupied Squares) Squares {
	switch piece.Kind() {
	case Pawn:
		return tables.pawn[piece.Color()][from]
	case Knight:
		return tables.knight[from]
	case Bishop:
		return slide(from, occupied, 1)
	case Rook:
		return slide(from, occupied, 0)
	case Queen:
		return slide(from, occupied, 0) | slide(from, occupied, 1)
	case King:
		return tables.king[from]
	default:
		return 0
	}
}

// Ray returns the squares from one square, which is left out, through another to the edge of the
// board. It is empty if they share no line.
func Ray(from, through Square) Squares {
	for d := range raySteps {
		if tables.ray[d][from].Has(through) {
			return tables.ray[d][from]
		}
	}
	return 0
}

// Between returns the squares strictly between two squares that share a line.
func Between(a, b Square) Squares { return Ray(a, b) & Ray(b, a) }

// AttacksFrom returns the squares attacked by the piece on a square, ignoring pins.
func (p *Position) AttacksFrom(s Square) Squares { return Attacks(p.At(s), s, p.Occupied()) }

// Attackers returns the squares of one side's pieces that attack a square, ignoring pins.
func (p *Position) Attackers(s Square, by Color) Squares {
	return p.AttackersThrough(s, by, p.Occupied())
}

// AttackersThrough is Attackers as if only the pieces on the given squares were on the board.
func (p *Position) AttackersThrough(s Square, by Color, occupied Squares) Squares {
	return p.side[by] & occupied & (tables.pawn[by.Other()][s]&p.kind[Pawn] |
		tables.knight[s]&p.kind[Knight] |
		tables.king[s]&p.kind[King] |
		slide(s, occupied, 0)&(p.kind[Rook]|p.kind[Queen]) |
		slide(s, occupied, 1)&(p.kind[Bishop]|p.kind[Queen]))
}

// Checkers returns the squares of the pieces that give check to the side to move.
func (p *Position) Checkers() Squares { return p.Attackers(p.King(p.turn), p.turn.Other()) }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.Checkers() != 0 }
