package feature

import "kibitz/engine/rules"

// KingZone returns a king's square and its neighbours.
func KingZone(p *rules.Position, side rules.Color) rules.Squares {
	return p.AttacksFrom(p.King(side)) | p.King(side).Set()
}

// KingAttackers returns the enemy pieces that bear on a side's king zone.
func KingAttackers(p *rules.Position, side rules.Color) rules.Squares {
	var besiegers rules.Squares
	zone := KingZone(p, side)
	for s := range NonPawns(p, side.Other()).All() {
		if p.AttacksFrom(s)&zone != 0 {
			besiegers |= s.Set()
		}
	}
	return besiegers
}

// KingShelter returns the pawns on the two ranks in front of a king, on its file and those beside it.
func KingShelter(p *rules.Position, side rules.Color) rules.Squares {
	king := p.King(side)
	rank := king.For(side).Rank()
	front := (rules.RankSquares(rank+1) | rules.RankSquares(rank+2)).For(side)
	return p.Pieces(side, rules.Pawn) & front & (rules.FileSquares(king.File()) | AdjacentFiles(king))
}

// KingAttack measures a side's attack on the enemy king: two for each piece that bears on it, and one for
// each square beside it that they hit and each missing shelter pawn. It takes a queen or three pieces.
func KingAttack(p *rules.Position, side rules.Color) int {
	enemy := side.Other()
	besiegers := KingAttackers(p, enemy)
	if p.Pieces(side, rules.Queen) == 0 && (besiegers.Count() < 2 || NonPawns(p, side).Count() < 3) {
		return 0
	}
	var hit rules.Squares
	for s := range besiegers.All() {
		hit |= p.AttacksFrom(s) & KingZone(p, enemy)
	}
	return 2*besiegers.Count() + hit.Count() + max(3-KingShelter(p, enemy).Count(), 0)
}

// StrongKingAttack is the [KingAttack] of two pieces that hit three squares of a well-sheltered king.
const StrongKingAttack = 7

// KingCanComeOut reports whether the position is an ending in which a king can safely come out.
func KingCanComeOut(p *rules.Position) bool {
	return p.Phase() == rules.Endgame && p.Pieces(p.Turn().Other(), rules.Queen) == 0
}
