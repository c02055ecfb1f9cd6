package motif

import (
	"cmp"
	"slices"

	"kibitz/engine/rules"
)

// Man is a piece or pawn on a square. The zero Man is nobody.
type Man struct {
	rules.Piece
	Square rules.Square
}

// ManAt returns the man on a square, or the zero Man.
func ManAt(p *rules.Position, s rules.Square) Man {
	if !p.Occupied().Has(s) {
		return Man{}
	}
	return Man{p.At(s), s}
}

// Men returns the men on some occupied squares, the most valuable first.
func Men(p *rules.Position, squares rules.Squares) []Man {
	men := make([]Man, 0, squares.Count())
	for s := range squares.All() {
		men = append(men, ManAt(p, s))
	}
	slices.SortStableFunc(men, func(a, b Man) int { return cmp.Compare(b.Worth(), a.Worth()) })
	return men
}

// IsZero reports whether m is nobody.
func (m Man) IsZero() bool { return m.Piece == rules.NoPiece }

// IsPiece reports whether the man is a knight, bishop, rook or queen.
func (m Man) IsPiece() bool { return m.Kind() > rules.Pawn && m.Kind() < rules.King }

// Slides reports whether the man is a bishop, rook or queen.
func (m Man) Slides() bool { return m.Kind() > rules.Knight && m.Kind() < rules.King }

// kingWorth puts the king above any material.
const kingWorth = 100

// Worth returns the man's value in pawns, with the king above all else.
func (m Man) Worth() int {
	if m.Kind() == rules.King {
		return kingWorth
	}
	return m.Kind().Value()
}

// Balance returns how many pawns' worth of material a side is ahead.
func Balance(p *rules.Position, side rules.Color) int {
	return p.Material(side) - p.Material(side.Other())
}
