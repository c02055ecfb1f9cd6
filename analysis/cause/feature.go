package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Feature is something lasting on the board that a plan can be built on. The zero Feature is none.
//
// Its Men are, by Theme: for PassedPawn the most advanced one, of either side; for Development the
// pieces still at home; for Castling and KingActivity the king; for Structure the enemy's isolated pawn;
// for KingAttack the enemy king; for Activity the piece with the least scope.
type Feature struct {
	Theme Theme
	Men   []motif.Piece
}

// cramped is the scope at or below which a piece is out of play.
const cramped = 3

// Landmark returns the feature that matters most to the side to move.
func Landmark(p *rules.Position) Feature {
	us, them := p.Turn(), p.Turn().Other()
	one := func(theme Theme, s rules.Square) Feature { return Feature{theme, motif.Pieces(p, s.Set())} }
	ending := p.Phase() == rules.Endgame
	passer, rank := leadingPasser(p)
	_, isolated := feature.WeakPawns(p, them)
	worst := worstPiece(p, us)
	switch {
	case rank >= runningRank || rank > 0 && feature.KingCanComeOut(p):
		return one(PassedPawn, passer)
	case feature.KingAttack(p, us) >= feature.StrongKingAttack, p.Side(them).Count() == 1 && p.CanMate(us):
		return one(KingAttack, p.King(them))
	case !ending && feature.Undeveloped(p, us).Count() > 1:
		return Feature{Development, motif.Pieces(p, feature.Undeveloped(p, us))}
	case !ending && p.Castling()&p.Side(us) != 0:
		return one(Castling, p.King(us))
	case feature.KingCanComeOut(p) && feature.Centrality(p.King(us)) < 2 && p.Pieces(us, rules.Pawn)|p.Pieces(them, rules.Pawn) != 0:
		return one(KingActivity, p.King(us))
	case isolated != 0:
		return one(Structure, isolated.First())
	case worst != rules.NoSquare && feature.Scope(p, worst) <= cramped:
		return one(Activity, worst)
	default:
		return Feature{}
	}
}

// leadingPasser returns the passed pawn of either side that is nearest to promotion, and its rank as its
// side sees it, which is 0 if there is none.
func leadingPasser(p *rules.Position) (passer rules.Square, rank int) {
	for _, side := range [...]rules.Color{p.Turn(), p.Turn().Other()} {
		for s := range feature.PassedPawns(p, side).All() {
			if r := s.For(side).Rank(); r > rank {
				passer, rank = s, r
			}
		}
	}
	return passer, rank
}

// worstPiece returns the square of a side's piece with the least scope, or NoSquare.
func worstPiece(p *rules.Position, side rules.Color) rules.Square {
	worst := rules.NoSquare
	for s := range feature.NonPawns(p, side).All() {
		if worst == rules.NoSquare || feature.Scope(p, s) < feature.Scope(p, worst) {
			worst = s
		}
	}
	return worst
}
