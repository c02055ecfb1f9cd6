package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// quietHorizon is the number of plies after which two quiet lines are compared.
const quietHorizon = 6

// idea is a theme of quiet play. It explains an error only if it happens early in one line, not in the
// other, and still tells between them at their ends.
type idea struct {
	find            func(l motif.Line, ply int) Fact
	measure         func(p *rules.Position, side rules.Color) int // higher is better for the side; nil if the move speaks for itself
	margin          int                                           // the least difference in the measure that tells
	allowed, missed Key
}

// ideas lists the quiet themes, the weightiest first. The margins were set by reading real games.
var ideas = []idea{
	{liquidation, simplicity, 1, BadTrade, MissedTrade},
	{opposition, nil, 0, LostOpposition, LostOpposition},
	{kingAttack, feature.KingAttack, 3, KingSafety, MissedAttack},
	{passedPawn, race, 1, AllowedPassedPawn, MissedPassedPawn},
	{kingActivity, kingReach, 1, PassiveKing, PassiveKing},
	{castling, tucked, 1, "", KingSafety},
	{structure, damage, 1, PawnStructure, PawnStructure},
	{tempo, nil, 0, LostTempo, MissedTempo},
	{seventhRank, feature.Mobility, 1, PieceActivity, PieceActivity},
	{outpost, feature.Mobility, 1, PieceActivity, PieceActivity},
	{development, developed, 1, "", SlowDevelopment},
	{pawnBreak, feature.Mobility, 2, CentralPlay, CentralPlay},
	{centre, feature.Mobility, 2, CentralPlay, CentralPlay},
	{openFile, feature.Mobility, 2, PieceActivity, PieceActivity},
	{trade, simplicity, 1, BadTrade, MissedTrade},
	{activity, feature.Mobility, 4, "", PieceActivity},
}

// within returns the idea's first fact in so many of a line's opening moves for its side.
func (i idea) within(l motif.Line, moves int) Fact {
	for ply := 0; ply < min(l.Len(), 2*moves); ply += 2 {
		if f := i.find(l, ply); !f.IsZero() {
			return f
		}
	}
	return Fact{}
}

// tells returns the idea's fact in a line if it sets the line apart from a rival for the same side.
// The two ends are those of the played and the best line, in the same order.
func (i idea) tells(l, rival motif.Line, end, rivalEnd *rules.Position, moves int) Fact {
	f := i.within(l, moves)
	if f.IsZero() || i.measure != nil && i.measure(end, f.Side())-i.measure(rivalEnd, f.Side()) < i.margin {
		return Fact{}
	}
	if f.Theme == Tempo && f.Ply < rival.Len() && rival.Step(f.Ply).Move == f.Step().Move && rival[f.Ply].At(f.Target().Square) == f.Target().Piece {
		return Fact{} // the same piece is attacked either way
	}
	if same := i.within(rival, 2); !same.IsZero() && (same.Step().Move == f.Step().Move || same.Ply <= f.Ply && i.margin < 3) {
		return Fact{}
	}
	return f
}
