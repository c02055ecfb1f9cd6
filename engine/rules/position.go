// Package rules is chess itself: positions, moves, notation, attacks and the named openings.
//
// A [Position] is always legal and never changes, so goroutines may share one. It remembers the
// moves that led to it, which makes the last position of a game the whole game. A [Setup] is the
// unchecked form; [Setup.Position] names the fault of an impossible one.
//
// The opening names come from github.com/notnil/chess. Moves come from this package's attack tables, which are
// many times faster; property tests hold them to that library's.
package rules

// Position is a legal position with the moves that led to it.
type Position struct {
	state
	previous *Position
	last     Move
}

// state is what a FEN records.
type state struct {
	kind      [King + 1]Squares
	side      [2]Squares
	castling  Squares // the rooks that may still castle
	enPassant Square  // set only if a capture there is legal
	turn      Color
	quiet     int32 // plies since a capture or a pawn move
	ply       int32 // 0 before White's first move
}

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// At returns the piece on a square, or NoPiece.
func (p *Position) At(s Square) Piece {
	for k := Pawn; k <= King; k++ {
		if p.kind[k].Has(s) {
			if p.side[Black].Has(s) {
				return k.Of(Black)
			}
			return k.Of(White)
		}
	}
	return NoPiece
}

// Occupied returns the squares that hold a piece of either side.
func (p *Position) Occupied() Squares { return p.side[White] | p.side[Black] }

// Side returns the squares of one side's pieces.
func (p *Position) Side(c Color) Squares { return p.side[c] }

// Pieces returns the squares of one side's pieces of a kind.
func (p *Position) Pieces(c Color, k Kind) Squares { return p.side[c] & p.kind[k] }

// King returns the square of a side's king.
func (p *Position) King(c Color) Square { return p.Pieces(c, King).First() }

// Material returns the worth of a side's pieces, in pawns.
func (p *Position) Material(c Color) int {
	total := 0
	for k := Pawn; k < King; k++ {
		total += k.Value() * p.Pieces(c, k).Count()
	}
	return total
}

// Castling returns the squares of the rooks that keep the right to castle.
func (p *Position) Castling() Squares { return p.castling }

// HalfMoveClock returns the number of plies since a capture or a pawn move.
func (p *Position) HalfMoveClock() int { return int(p.quiet) }

// Ply returns the number of plies before this position by its move number: 0 at 1., 1 at 1... and so on.
func (p *Position) Ply() int { return int(p.ply) }

// MoveNumber returns the number of the move about to be played.
func (p *Position) MoveNumber() int { return int(p.ply)/2 + 1 }

// Previous returns the position before the last move, or nil at the first position.
func (p *Position) Previous() *Position { return p.previous }

// LastMove returns the move that led here, or the zero Move at the first position.
func (p *Position) LastMove() Move { return p.last }

// History returns every position from the first to this one.
func (p *Position) History() []*Position {
	n := 0
	for q := p; q != nil; q = q.previous {
		n++
	}
	history := make([]*Position, n)
	for q := p; q != nil; q = q.previous {
		n--
		history[n] = q
	}
	return history
}

// Played returns the first position and the moves that lead from it to this one.
func (p *Position) Played() (first *Position, moves []Move) {
	history := p.History()
	moves = make([]Move, len(history)-1)
	for i, q := range history[1:] {
		moves[i] = q.last
	}
	return history[0], moves
}

// Key identifies a position under the repetition rule: the pieces, the side to move, the castling
// rights and a usable en passant square. Keys are stored, so the hash must never change.
type Key uint64

// Key returns the position's key.
func (p *Position) Key() Key {
	h := uint64(p.turn)<<8 | uint64(uint8(p.enPassant))
	for _, set := range [...]Squares{
		p.kind[Pawn], p.kind[Knight], p.kind[Bishop], p.kind[Rook], p.kind[Queen], p.kind[King], p.side[White], p.castling,
	} {
		// SplitMix64's finaliser.
		h = (h + 0x9E3779B97F4A7C15) ^ uint64(set)
		h = (h ^ h>>30) * 0xBF58476D1CE4E5B9
		h = (h ^ h>>27) * 0x94D049BB133111EB
		h ^= h >> 31
	}
	return Key(h)
}

// WithoutHistory returns the position as if a capture had just led to it, so that no draw by repetition or by the
// fifty-move rule is near.
func (p *Position) WithoutHistory() *Position {
	fresh := &Position{state: p.state}
	fresh.quiet = 0
	return fresh
}

// Pass returns the position with the other side to move and no history, which is how to ask what
// that side threatens. It returns nil in check, where passing would leave no legal position.
func (p *Position) Pass() *Position {
	if p.InCheck() {
		return nil
	}
	return new(p.Imagine(Move{}))
}
