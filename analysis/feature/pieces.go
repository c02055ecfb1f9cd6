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

// Mobility measures the scope of a side's pieces against the other side's.
func Mobility(p *rules.Position, side rules.Color) int {
	total := 0
	for s := range NonPawns(p, side).All() {
		total += Scope(p, s)
	}
	for s := range NonPawns(p, side.Other()).All() {
		total -= Scope(p, s)
	}
	return total
}

// Undeveloped returns a side's knights and bishops that stand on their first squares.
func Undeveloped(p *rules.Position, side rules.Color) rules.Squares {
	const knights, bishops rules.Squares = 0b01000010, 0b00100100
	return p.Pieces(side, rules.Knight)&knights.For(side) | p.Pieces(side, rules.Bishop)&bishops.For(side)
}

func IsPawnEnding(p *rules.Position) bool {
	return NonPawns(p, rules.White)|NonPawns(p, rules.Black) == 0
}
