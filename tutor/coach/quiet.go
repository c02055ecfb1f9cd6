package coach

import (
	"fmt"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// quiet words a fact that wins no material.
func (v voice) quiet(f cause.Fact) string {
	s, kind, target := f.Step(), f.Actor.Kind(), f.Target()
	switch f.Theme {
	case cause.Recapture:
		return "recaptures " + v.piece(target)
	case cause.StopsMate:
		return "stops the threat of mate"
	case cause.Escape:
		return v.sayf([]string{"gets the %s out of danger from %s", "saves the %s from %s", "moves the %s away from the attack by %s"}, kind, v.piece(target))
	case cause.Guard:
		if s.After.AttacksFrom(s.To).Has(f.Pivot.Square) {
			return v.sayf([]string{"protects %s", "defends %s"}, v.piece(f.Pivot))
		}
		return "meets the threat to " + v.piece(f.Pivot)
	case cause.Threat:
		if target.Kind() == rules.King {
			return "threatens mate"
		}
		return v.pick("attacks ", "goes after ") + v.piece(target)
	case cause.KingAttack:
		return v.assault(f)
	case cause.Castling:
		return v.pick("takes the king out of the centre", "tucks the king away and brings a rook toward the centre")
	case cause.PassedPawn:
		if s.Captures() {
			return "leaves " + v.who(f.Side()) + " with a passed pawn on " + s.To.String()
		}
		return v.pick("pushes the passed pawn", "brings the passed pawn closer to promotion")
	case cause.Structure:
		return "leaves " + v.who(target.Color()) + " with " + weakPawns(s.After, target)
	case cause.Development:
		return v.sayf([]string{"develops the %s", "brings the %s into the game", "brings the %s out"}, kind)
	case cause.Tempo:
		return v.sayf([]string{"gains time by attacking %s", "chases %s away"}, v.piece(target))
	case cause.PawnBreak:
		return v.pick("challenges ", "strikes at ") + v.piece(target)
	case cause.Centre:
		return v.pick("takes space in the centre", "claims a share of the centre")
	case cause.Outpost:
		if v.Level == Beginner {
			return fmt.Sprintf("puts the %s where no pawn can chase it away", kind)
		}
		return fmt.Sprintf("settles the %s on the outpost at %s", kind, s.To)
	case cause.OpenFile:
		open := map[bool]string{true: "open", false: "half-open"}[s.After.Pieces(f.Side().Other(), rules.Pawn)&rules.FileSquares(s.To.File()) == 0]
		return fmt.Sprintf("puts the rook on the %s %s", open, file(s.To))
	case cause.SeventhRank:
		return "gets the rook in among " + v.whose(f.Side().Other()) + " pawns"
	case cause.Activity:
		return v.sayf([]string{"makes the %s more active", "gives the %s more squares", "brings the %s to a more active post"}, kind)
	case cause.KingActivity:
		if target.IsZero() {
			return "brings the king toward the centre"
		}
		return "heads for " + v.piece(target)
	case cause.Opposition:
		if v.Level == Beginner {
			return "faces the other king and keeps it out (this is called the opposition)"
		}
		return "takes the opposition"
	default:
		return "trades " + swap(f.Actor, target) + v.tradeSuits(s, f.Side())
	}
}

// prospect words what holds at the end of a fact's line.
func (v voice) prospect(f cause.Fact) string {
	side, enemy := f.Side(), f.Side().Other()
	switch f.Theme {
	case cause.Siege:
		return "leads to an attack on " + v.whose(enemy) + " king"
	case cause.Liquidation:
		return "leads to a pawn ending"
	case cause.QueenTrade:
		return "brings about a trade of queens"
	case cause.Lead:
		return "leaves " + v.who(enemy) + " behind in development"
	default:
		return "soon leaves " + v.whose(side) + " pieces more active than " + strings.Replace(v.whose(enemy), "your", "yours", 1)
	}
}

func file(s rules.Square) string { return s.String()[:1] + "-file" }

// weakPawns says what is wrong with a pawn that is doubled or isolated.
func weakPawns(p *rules.Position, pawn motif.Piece) string {
	if (p.Pieces(pawn.Color(), rules.Pawn) & rules.FileSquares(pawn.Square.File())).Count() > 1 {
		return "doubled pawns on the " + file(pawn.Square)
	}
	return "an isolated pawn on " + pawn.Square.String()
}

func (v voice) assault(f cause.Fact) string {
	s, king := f.Step(), v.owned(f.Target())
	switch {
	case s.Taken().Kind() == rules.Pawn && s.To.Distance(f.Target().Square) <= 2:
		return "breaks into the pawns around " + king
	case s.Checks():
		return v.sayf([]string{"starts an attack on %s", "goes after %s"}, king)
	case feature.KingAttackers(s.After, f.Target().Color()).Has(s.To):
		return v.sayf([]string{"brings the %s into an attack on %s", "aims the %s at the squares around %s"}, f.Actor.Kind(), king)
	default:
		return "opens a line toward " + king
	}
}

// swap words an even trade: "queens", "bishop for knight".
func swap(given, taken motif.Piece) string {
	if given.Kind() == taken.Kind() {
		return given.Kind().String() + "s"
	}
	return given.Kind().String() + " for " + taken.Kind().String()
}

// tradeSuits says why a trade suits a side, as the end of a sentence, or nothing.
func (v voice) tradeSuits(s motif.Step, side rules.Color) string {
	switch cause.TradeReason(s, side) {
	case cause.IntoPawnEnding:
		return " and goes into a pawn ending"
	case cause.Ahead:
		return " while " + v.does(side, "are", "is") + " ahead in material"
	case cause.UnderAttack:
		return " and eases the pressure on " + v.whose(side) + " king"
	case cause.BishopPair:
		return " and costs " + v.who(side.Other()) + " the pair of bishops"
	case cause.BetterPiece:
		return map[bool]string{true: ", and ", false: ", though "}[s.Side() == side] + v.whose(side.Other()) + " piece was the more active one"
	default:
		return ""
	}
}
