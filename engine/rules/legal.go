package rules

import (
	"encoding/binary"
	"math/bits"

	"github.com/notnil/chess"
)

// Moves returns every legal move. The slice is shared and must not be changed.
func (p *Position) Moves() []Move {
	if known := p.moves.Load(); known != nil {
		return *known
	}
	valid := p.library().ValidMoves()
	moves := make([]Move, len(valid))
	for i, m := range valid {
		moves[i] = Move{Square(m.S1()), Square(m.S2()), libraryKinds[m.Promo()]}
	}
	p.moves.Store(&moves)
	return moves
}

var libraryKinds = [...]Kind{chess.Queen: Queen, chess.Rook: Rook, chess.Bishop: Bishop, chess.Knight: Knight}

// library returns a private copy of the position for notnil/chess, whose positions are not safe to
// share. Its binary form is far quicker to read than a FEN.
func (p *Position) library() *chess.Position {
	encoded := make([]byte, 0, 101)
	for c := White; c <= Black; c++ {
		for k := King; k >= Pawn; k-- {
			encoded = binary.BigEndian.AppendUint64(encoded, bits.Reverse64(uint64(p.Pieces(c, k))))
		}
	}
	flags := byte(p.turn) << 4
	for i, right := range castlingRights {
		if p.castling.Has(right.rook) {
			flags |= 1 << i
		}
	}
	if p.enPassant != NoSquare {
		flags |= 1 << 5
	}
	position := new(chess.Position)
	if err := position.UnmarshalBinary(append(encoded, 0, 0, 1, byte(p.enPassant), flags)); err != nil {
		panic(err) // only a wrong length is refused
	}
	return position
}

// Legal reports whether a move can be played.
func (p *Position) Legal(m Move) bool {
	if !p.side[p.turn].Has(m.From) || !p.reach(m.From).Has(m.To) {
		return false
	}
	if p.promotes(m.From, m.To) {
		return m.Promotion > Pawn && m.Promotion < King && p.keepsKingSafe(m.From, m.To)
	}
	return m.Promotion == NoKind && p.keepsKingSafe(m.From, m.To)
}

// Targets returns the squares to which the mover's man on a square can legally go.
func (p *Position) Targets(from Square) Squares {
	if !p.side[p.turn].Has(from) {
		return 0
	}
	var targets Squares
	for to := range p.reach(from).All() {
		if p.keepsKingSafe(from, to) {
			targets |= to.Set()
		}
	}
	return targets
}

func (p *Position) promotes(from, to Square) bool {
	return p.kind[Pawn].Has(from) && to.For(p.turn).Rank() == 7
}

// reach returns where the mover's man on a square could go if its king's safety afterwards did not matter.
func (p *Position) reach(from Square) Squares {
	reach := p.AttacksFrom(from) &^ p.side[p.turn]
	switch {
	case p.kind[Pawn].Has(from):
		empty := ^p.Occupied().For(p.turn)
		push := from.For(p.turn).Set() << 8 & empty
		push |= push & RankSquares(2) << 8 & empty
		return push.For(p.turn) | reach&(p.Occupied()|p.enPassant.Set())
	case p.kind[King].Has(from):
		for rook := range (p.castling & p.side[p.turn]).All() {
			step := Square(1)
			if rook < from {
				step = -1
			}
			if Between(from, rook)&p.Occupied() == 0 && !p.InCheck() && p.Attackers(from+step, p.turn.Other()) == 0 {
				reach |= (from + 2*step).Set()
			}
		}
	}
	return reach
}

func (p *Position) keepsKingSafe(from, to Square) bool {
	king := p.King(p.turn)
	if from == king {
		king = to
	}
	taken := p.CapturedSquare(Move{From: from, To: to}).Set()
	occupied := p.Occupied()&^from.Set()&^taken | to.Set()
	return p.AttackersThrough(king, p.turn.Other(), occupied)&^taken == 0
}

func (p *Position) canMove() bool {
	for from := range p.side[p.turn].All() {
		if p.Targets(from) != 0 {
			return true
		}
	}
	return false
}
