package motif

import (
	"cmp"
	"slices"

	"kibitz/engine/rules"
)

// Piece is a piece or pawn on a square. The zero Piece is nobody.
type Piece struct {
	rules.Piece
	Square rules.Square
}

// PieceAt returns the piece on a square, or the zero Piece.
func PieceAt(p *rules.Position, s rules.Square) Piece {
	if !p.Occupied().Has(s) {
		return Piece{}
	}
	return Piece{p.At(s), s}
}

// Pieces returns the pieces on some occupied squares, the most valuable first.
func Pieces(p *rules.Position, squares rules.Squares) []Piece {
	pieces := make([]Piece, 0, squares.Count())
	for s := range squares.All() {
		pieces = append(pieces, PieceAt(p, s))
	}
	slices.SortStableFunc(pieces, func(a, b Piece) int { return cmp.Compare(b.Worth(), a.Worth()) })
	return pieces
}

// IsZero reports whether m is nobody.
func (m Piece) IsZero() bool { return m.Piece == rules.NoPiece }

// IsPiece reports whether the piece is a knight, bishop, rook or queen.
func (m Piece) IsPiece() bool { return m.Kind() > rules.Pawn && m.Kind() < rules.King }

// Slides reports whether the piece is a bishop, rook or queen.
func (m Piece) Slides() bool { return m.Kind() > rules.Knight && m.Kind() < rules.King }

// kingWorth puts the king above any material.
const kingWorth = 100

// Worth returns the piece's value in pawns, with the king above all else.
func (m Piece) Worth() int {
	if m.Kind() == rules.King {
		return kingWorth
	}
	return m.Kind().Value()
}

// Balance returns how many pawns' worth of material a side is ahead.
func Balance(p *rules.Position, side rules.Color) int {
	return p.Material(side) - p.Material(side.Other())
}
