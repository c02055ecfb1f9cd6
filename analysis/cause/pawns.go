package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// race measures a side's passed pawns by the ranks that they have reached; a queen counts as the last.
func race(p *rules.Position, side rules.Color) int {
	total := 8 * (p.Pieces(side, rules.Queen).Count() - p.Pieces(side.Other(), rules.Queen).Count())
	for s := range feature.PassedPawns(p, side).All() {
		total += s.For(side).Rank()
	}
	return total
}

// runningRank is the fifth: short of it a passed pawn matters only in an ending.
const runningRank = 4

func passedPawn(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	if s.Mover().Kind() != rules.Pawn || !feature.PassedPawns(s.After, s.Side()).Has(s.To) || retaken(l, ply) {
		return Fact{}
	}
	if s.To.For(s.Side()).Rank() < runningRank && s.After.Phase() != rules.Endgame {
		return Fact{}
	}
	return fact(PassedPawn, l, ply, s.Moved())
}

// damage counts the faults in the pawns of a side's opponent.
func damage(p *rules.Position, side rules.Color) int {
	doubled, isolated := feature.WeakPawns(p, side.Other())
	return doubled.Count() + isolated.Count()
}

// newWeakness returns the doubled pawns, or else the isolated pawn, that a pawn's capture leaves its side.
func newWeakness(s motif.Step) []motif.Piece {
	if s.Mover().Kind() != rules.Pawn || !s.Captures() || damage(s.After, s.Side().Other()) <= damage(s.Before, s.Side().Other()) {
		return nil
	}
	doubled, isolated := feature.WeakPawns(s.After, s.Side())
	if doubled.Has(s.To) {
		return motif.Pieces(s.After, doubled&rules.FileSquares(s.To.File()))
	}
	_, were := feature.WeakPawns(s.Before, s.Side())
	return motif.Pieces(s.After, (isolated &^ were).First().Set())
}

func structure(l motif.Line, ply int) Fact {
	if !retaken(l, ply) || retaken(l, ply+1) {
		return Fact{}
	}
	weak := newWeakness(l.Step(ply + 1))
	if len(weak) == 0 {
		return Fact{}
	}
	return fact(Structure, l, ply+1, motif.Piece{}, weak...)
}

func pawnBreak(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	challenged := s.After.AttacksFrom(s.To) & s.After.Pieces(s.Side().Other(), rules.Pawn)
	if s.Moved().Kind() != rules.Pawn || s.Captures() || challenged == 0 {
		return Fact{}
	}
	return fact(PawnBreak, l, ply, s.Moved(), motif.PieceAt(s.After, challenged.First()))
}

func centre(l motif.Line, ply int) Fact {
	if s := l.Step(ply); s.Mover().Kind() == rules.Pawn && !s.Captures() && feature.Centrality(s.To) == 3 && s.After.Phase() != rules.Endgame {
		return fact(Centre, l, ply, s.Moved())
	}
	return Fact{}
}
