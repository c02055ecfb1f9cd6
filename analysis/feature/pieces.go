package feature

import "kibitz/engine/rules"

// NonPawns returns a side's knights, bishops, rooks and queens.
func NonPawns(p *rules.Position, side rules.Color) rules.Squares {
	return p.Side(side) &^ p.Pieces(side, rules.Pawn) &^ p.Pieces(side, rules.King)
}

// Scope counts the squares that a piece reaches, less those that enemy pawns guard.
func Scope(p *rules.Position, s rules.Square) int {
	side := p.At(s).Color()
	reach := p.AttacksFrom(s) &^ p.Side(side)
	for pawn := range p.Pieces(side.Other(), rules.Pawn).All() {
		reach &^= p.AttacksFrom(pawn)
	}
	return reach.Count()
}

// Undeveloped returns a side's knights and bishops that stand on their first squares.
func Undeveloped(p *rules.Position, side rules.Color) rules.Squares {
	const knights, bishops rules.Squares = 0b01000010, 0b00100100
	return p.Pieces(side, rules.Knight)&knights.For(side) | p.Pieces(side, rules.Bishop)&bishops.For(side)
}

// IsPawnEnding reports whether only kings and pawns remain.
func IsPawnEnding(p *rules.Position) bool {
	return NonPawns(p, rules.White)|NonPawns(p, rules.Black) == 0
}

// IsOutpost reports whether a square is in the enemy's half, guarded by a side's pawn, and safe from the enemy's.
func IsOutpost(p *rules.Position, s rules.Square, side rules.Color) bool {
	rank := s.For(side).Rank()
	isBacked := p.Attackers(s, side)&p.Pieces(side, rules.Pawn) != 0
	return (rank == 4 || rank == 5) && s.File() > 0 && s.File() < 7 && isBacked && !PawnCanGuard(p, s, side.Other())
}
