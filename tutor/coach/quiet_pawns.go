package coach

import (
	"fmt"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

func (v voice) pawnDeed(f cause.Fact) string {
	switch s, target := f.Step(), f.Target(); f.Theme {
	case cause.Underpromotion:
		return underpromotion(s)
	case cause.PassedPawn:
		if !feature.PassedPawns(s.Before, f.Side()).Has(s.From) {
			return "makes a passed pawn on " + s.To.String()
		}
		return v.pick("pushes the passed pawn", "brings the passed pawn closer to promotion")
	case cause.Breakthrough:
		return "breaks through to make a passed pawn" + v.sequel(f.Line, f.Ply+1)
	case cause.Blockade:
		return v.escort(f, "to stop")
	case cause.Escort:
		return v.escort(f, "to support")
	case cause.Structure:
		return "leaves " + v.who(target.Color()) + " with " + weakPawns(s.After, target)
	case cause.PawnBreak:
		return v.pawnBreak(f)
	case cause.PawnTrade:
		if f.Pivot.Square != rules.NoSquare {
			return "opens the " + file(f.Pivot.Square) + " for the rook"
		}
		return "exchanges pawns " + onWing(s.To)
	case cause.Space:
		return v.space(f)
	case cause.Support:
		return "shores up " + v.piece(target)
	case cause.Freeing:
		return "opens a diagonal for " + v.piece(target)
	case cause.Preparation:
		return "prepares " + nextMove(f.Then.Step())
	case cause.Prevention:
		if wish := f.Then.Step(); s.Captures() && s.To == wish.From {
			return "takes " + v.piece(s.Taken()) + " before it can go to " + wish.To.String()
		}
		if wish := f.Then.Step().Move; s.After.Legal(wish) && s.After.Exchange(wish) >= 0 {
			return "takes the sting out of " + nextMove(f.Then.Step())
		}
		return v.pick("stops ", "prevents ") + nextMove(f.Then.Step())
	default:
		return ""
	}
}

func underpromotion(s motif.Step) string {
	if s.Checks() {
		return fmt.Sprintf("promotes to a %s with check", s.Promotion)
	}
	if s.Before.Play(s.Before.MoveTo(s.From, s.To)).Ending() == rules.Stalemate {
		return fmt.Sprintf("promotes to a %s, since a queen would stalemate", s.Promotion)
	}
	return fmt.Sprintf("promotes to a %s", s.Promotion)
}

// escort words a piece's going to a passed pawn, for a purpose.
func (v voice) escort(f cause.Fact, purpose string) string {
	pawn, kind := f.Target(), f.Actor.Kind()
	name := "the passed pawn on " + pawn.Square.String()
	switch onFile := f.Actor.Square.File() == pawn.Square.File(); {
	case kind == rules.King:
		return fmt.Sprintf("brings the king closer %s %s", purpose, name)
	case onFile && feature.RanksAhead(pawn.Square, pawn.Color()).Has(f.Actor.Square):
		return "blockades " + name
	case onFile && kind == rules.Rook:
		return "puts the rook behind " + name
	default:
		return fmt.Sprintf("brings the %s over %s %s", kind, purpose, name)
	}
}

// onWing says where on the board a square is: "in the centre", "on the kingside".
func onWing(s rules.Square) string {
	if wing := feature.WingOf(s); wing != feature.Centre {
		return "on the " + string(wing)
	}
	return "in the centre"
}

func (v voice) pawnBreak(f cause.Fact) string {
	target := f.Target()
	if !f.Pivot.IsZero() {
		return fmt.Sprintf("strikes at %s to undermine %s", v.piece(target), v.piece(f.Pivot))
	}
	where := target.Square
	if feature.WingOf(f.Actor.Square) == feature.Centre {
		where = f.Actor.Square
	}
	if f.Step().After.Phase() == rules.Endgame {
		return fmt.Sprintf("challenges %s %s", v.piece(target), onWing(where))
	}
	return fmt.Sprintf("strikes at %s to open lines %s", v.piece(target), onWing(where))
}

func (v voice) space(f cause.Fact) string {
	switch {
	case !f.Target().IsZero():
		return fmt.Sprintf("advances %s, toward %s", onWing(f.Actor.Square), v.owned(f.Target()))
	case feature.WingOf(f.Actor.Square) == feature.Centre && f.Actor.Square.For(f.Side()).Rank() == 3:
		return "claims a share of the centre"
	default:
		return "gains space " + onWing(f.Actor.Square)
	}
}

// nextMove names a move that is yet to come, and so has no number.
func nextMove(s motif.Step) string {
	san := strings.TrimRight(s.Before.SAN(s.Move), "+#")
	switch theirPawns := s.After.Pieces(s.Side().Other(), rules.Pawn); {
	case s.Before.IsCastling(s.Move):
		return "castling"
	case s.Mover().Kind() != rules.Pawn || s.Captures():
		return san
	case s.After.AttacksFrom(s.To)&theirPawns != 0:
		return "the pawn break " + san
	default:
		return "the advance " + san
	}
}
