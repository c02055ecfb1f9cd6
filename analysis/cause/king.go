package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// KingZone returns a king's square and its neighbours.
func KingZone(p *rules.Position, side rules.Color) rules.Squares {
	return p.AttacksFrom(p.King(side)) | p.King(side).Set()
}

// Besiegers returns the enemy pieces that bear on a side's king zone.
func Besiegers(p *rules.Position, side rules.Color) rules.Squares {
	var besiegers rules.Squares
	zone := KingZone(p, side)
	for s := range pieces(p, side.Other()).All() {
		if p.AttacksFrom(s)&zone != 0 {
			besiegers |= s.Set()
		}
	}
	return besiegers
}

// pieces returns a side's men other than its king and pawns.
func pieces(p *rules.Position, side rules.Color) rules.Squares {
	return p.Side(side) &^ p.Pieces(side, rules.Pawn) &^ p.Pieces(side, rules.King)
}

// shelter returns the pawns on the two ranks in front of a king, on its file and those beside it.
func shelter(p *rules.Position, side rules.Color) rules.Squares {
	king := p.King(side)
	rank := king.For(side).Rank()
	front := (rules.RankSquares(rank+1) | rules.RankSquares(rank+2)).For(side)
	return p.Pieces(side, rules.Pawn) & front & (rules.FileSquares(king.File()) | besideFiles(king))
}

// siege measures a side's attack on the enemy king: two for each piece that bears on it, and one for
// each square beside it that they hit and each missing shelter pawn. It takes a queen or three pieces.
func siege(p *rules.Position, side rules.Color) int {
	enemy := side.Other()
	besiegers := Besiegers(p, enemy)
	if p.Pieces(side, rules.Queen) == 0 && (besiegers.Count() < 2 || pieces(p, side).Count() < 3) {
		return 0
	}
	var hit rules.Squares
	for s := range besiegers.All() {
		hit |= p.AttacksFrom(s) & KingZone(p, enemy)
	}
	return 2*besiegers.Count() + hit.Count() + max(3-shelter(p, enemy).Count(), 0)
}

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

// realSiege is the siege of two pieces that hit three squares of a well-sheltered king.
const realSiege = 7

func kingAttack(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	side := s.Side()
	joins := Besiegers(s.After, side.Other())&^Besiegers(s.Before, side.Other()) != 0 && !Besiegers(s.Before, side.Other()).Has(s.From)
	strips := shelter(s.Before, side.Other()).Has(s.To)
	if !joins && !strips && !s.Checks() || s.Before.InCheck() {
		return Fact{}
	}
	end := Settled(l, quietHorizon)
	if siege(end.End(), side) < realSiege && (checksBy(end, side) < 2 || siege(end.End(), side) == 0 || pieces(end.End(), side).Count() < 2) {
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

// centrality is 3 on the four central squares and 0 at the edge.
func centrality(s rules.Square) int { return min(s.File(), 7-s.File(), s.Rank(), 7-s.Rank()) }

// nearestPawn returns the enemy pawn nearest to a side's king and its distance, which is 8 if there is none.
func nearestPawn(p *rules.Position, side rules.Color) (pawn motif.Man, distance int) {
	distance = 8
	for s := range p.Pieces(side.Other(), rules.Pawn).All() {
		if d := s.Distance(p.King(side)); d < distance {
			pawn, distance = motif.ManAt(p, s), d
		}
	}
	return pawn, distance
}

// kingReach measures how far a side's king is into the play of an ending, against the other king.
func kingReach(p *rules.Position, side rules.Color) int {
	_, ours := nearestPawn(p, side)
	_, theirs := nearestPawn(p, side.Other())
	return centrality(p.King(side)) - ours - centrality(p.King(side.Other())) + theirs
}

func kingActivity(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	if s.Mover().Kind() != rules.King || !kingsMayRoam(s.Before) || s.Captures() {
		return Fact{}
	}
	pawn, distance := nearestPawn(s.After, s.Side())
	switch {
	case centrality(s.To) > centrality(s.From):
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
	if s.Mover().Kind() != rules.King || !faces || !pawnEnding(s.Before) || s.Captures() || rules.Between(s.To, enemy.Square)&s.After.Occupied() != 0 {
		return Fact{}
	}
	return fact(Opposition, l, ply, s.Moved(), enemy)
}

func pawnEnding(p *rules.Position) bool { return pieces(p, rules.White)|pieces(p, rules.Black) == 0 }
