package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// checksBy counts a side's checks along a line.
func checksBy(l motif.Line, side rules.Color) int {
	checks := 0
	for _, p := range l[1:] {
		if p.Turn() != side && p.InCheck() {
			checks++
		}
	}
	return checks
}

func kingAttack(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	side := s.Side()
	joins := feature.KingAttackers(s.After, side.Other())&^feature.KingAttackers(s.Before, side.Other()) != 0 && !feature.KingAttackers(s.Before, side.Other()).Has(s.From)
	strips := feature.KingShelter(s.Before, side.Other()).Has(s.To)
	if !joins && !strips && !s.Checks() || s.Before.InCheck() {
		return Fact{}
	}
	end := Settled(l, quietHorizon)
	if feature.KingAttack(end.End(), side) < feature.StrongKingAttack && (checksBy(end, side) < 2 || feature.KingAttack(end.End(), side) == 0 || feature.NonPawns(end.End(), side).Count() < 2) {
		return Fact{}
	}
	if retaken(l, ply) && !strips {
		return Fact{}
	}
	f := fact(KingAttack, l, ply, s.Moved(), s.EnemyKing())
	f.Line = end
	return f
}

func castling(l motif.Line, ply int) Fact {
	if s := l.Step(ply); s.Before.IsCastling(s.Move) && s.Before.Phase() != rules.Endgame {
		return fact(Castling, l, ply, s.Moved())
	}
	return Fact{}
}

// tucked is 1 for a king on a wing of its first rank, as after castling.
func tucked(p *rules.Position, side rules.Color) int {
	if king := p.King(side).For(side); king.Rank() == 0 && (king.File() < 3 || king.File() > 5) {
		return 1
	}
	return 0
}

// nearestPawn returns the enemy pawn nearest to a side's king and its distance, which is 8 if there is none.
func nearestPawn(p *rules.Position, side rules.Color) (pawn motif.Piece, distance int) {
	distance = 8
	for s := range p.Pieces(side.Other(), rules.Pawn).All() {
		if d := s.Distance(p.King(side)); d < distance {
			pawn, distance = motif.PieceAt(p, s), d
		}
	}
	return pawn, distance
}

// kingReach measures how far a side's king is into the play of an ending, against the other king.
func kingReach(p *rules.Position, side rules.Color) int {
	_, ours := nearestPawn(p, side)
	_, theirs := nearestPawn(p, side.Other())
	return feature.Centrality(p.King(side)) - ours - feature.Centrality(p.King(side.Other())) + theirs
}

func kingActivity(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	if s.Mover().Kind() != rules.King || !feature.KingCanComeOut(s.Before) || s.Captures() {
		return Fact{}
	}
	pawn, distance := nearestPawn(s.After, s.Side())
	switch {
	case feature.Centrality(s.To) > feature.Centrality(s.From):
		return fact(KingActivity, l, ply, s.Moved())
	case !pawn.IsZero() && distance < s.From.Distance(pawn.Square):
		return fact(KingActivity, l, ply, s.Moved(), pawn)
	default:
		return Fact{}
	}
}

func opposition(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	enemy := s.EnemyKing()
	faces := s.To.Distance(enemy.Square) == 2 && (s.To.File() == enemy.Square.File() || s.To.Rank() == enemy.Square.Rank())
	if s.Mover().Kind() != rules.King || !faces || !feature.IsPawnEnding(s.Before) || s.Captures() || rules.Between(s.To, enemy.Square)&s.After.Occupied() != 0 {
		return Fact{}
	}
	return fact(Opposition, l, ply, s.Moved(), enemy)
}
