package motif

import "kibitz/engine/rules"

// An attack on a castled king, the Target, is a line of checks and nearby captures that the Actor
// starts while the board is still full.
const (
	KingsideAttack  Kind = "kingsideAttack"
	QueensideAttack Kind = "queensideAttack"
)

// wing is where a king castles, as its owner sees the board.
type wing struct {
	corner      rules.Square
	shelter     rules.Squares
	leastPieces int // with fewer on the board, Lichess calls it an ending
}

var (
	kingside  = wing{corner: 7, shelter: 0b11000000, leastPieces: 20}
	queenside = wing{corner: 0, shelter: 0b00000111, leastPieces: 18}
)

// A check, or a capture near the corner, is a blow; a move far from it takes one off.
const (
	nearCorner = 3
	farCorner  = 5
	leastBlows = 2
)

func (w wing) attack(l Line, ply int) (Motif, bool) {
	first := l.Step(ply)
	king := first.EnemyKing()
	if ply > 0 || !w.shelter.For(king.Color()).Has(king.Square) || l[0].Occupied().Count() < w.leastPieces {
		return Motif{}, false
	}
	blows, checked := 0, false
	for i := 0; i < l.Len(); i += 2 {
		s := l.Step(i)
		if s.Checks() {
			blows, checked = blows+1, true
		}
		switch distance := s.To.Distance(w.corner.For(king.Color())); {
		case distance <= nearCorner && s.Captures():
			blows++
		case distance >= farCorner:
			blows--
		}
	}
	return Motif{Actor: first.Moved(), Targets: []Piece{king}}, checked && blows >= leastBlows
}
