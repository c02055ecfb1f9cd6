package coach

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// quiet words a fact that wins no material, with any second thing that its move does.
func (v voice) quiet(f cause.Fact) string {
	words := v.quietDeed(f)
	switch {
	case f.Also == nil:
		return words
	case f.Also.Theme == cause.Poison:
		return words + "; " + v.poisoned(*f.Also)
	case strings.Contains(words, ",") || strings.Contains(words, " and "):
		return words + ", and " + v.quietDeed(*f.Also)
	default:
		return words + " and " + v.quietDeed(*f.Also)
	}
}

func (v voice) quietDeed(f cause.Fact) string {
	for _, word := range [...]func(cause.Fact) string{v.threatDeed, v.kingDeed, v.pawnDeed, v.pieceDeed, v.tradeDeed} {
		if words := word(f); words != "" {
			return words
		}
	}
	return ""
}

func (v voice) kingDeed(f cause.Fact) string {
	switch target := f.Target(); f.Theme {
	case cause.KingAttack:
		return v.assault(f)
	case cause.KingDefence:
		if f.Actor.Kind() == rules.King {
			return "takes the king out of the line of fire"
		}
		return fmt.Sprintf("brings the %s back to defend the king", f.Actor.Kind())
	case cause.Castling:
		return v.pick("gets the king to safety", "tucks the king away")
	case cause.Luft:
		return "gives the king an escape square"
	case cause.KingActivity:
		if target.IsZero() {
			return v.pick("brings the king closer to the action", "activates the king")
		}
		return "brings the king toward " + v.piece(target)
	case cause.Opposition:
		if v.Level == Beginner {
			return "faces the other king, which must give way (this is called the opposition)"
		}
		return "takes the opposition"
	case cause.KeepsOut:
		return fmt.Sprintf("keeps %s out of %s", v.owned(target), f.Pivot.Square)
	case cause.CutOff:
		return fmt.Sprintf("cuts %s off from %s", v.owned(target), v.piece(f.Targets[1]))
	default:
		return ""
	}
}

func (v voice) pieceDeed(f cause.Fact) string {
	switch s, kind, target := f.Step(), f.Actor.Kind(), f.Target(); f.Theme {
	case cause.Development:
		return v.sayf([]string{"develops the %s", "brings the %s into the game", "brings the %s out"}, kind)
	case cause.Tempo:
		return v.sayf([]string{"gains time by attacking %s", "chases %s away"}, v.piece(target)) + v.alsoHits(s, target, ", and hits ")
	case cause.Pinning:
		if f.Actor.Square == s.To {
			return fmt.Sprintf("pins %s to the %s", v.piece(f.Pivot), target.Kind())
		}
		return fmt.Sprintf("piles up on %s, which is pinned to the %s", v.piece(f.Pivot), target.Kind())
	case cause.Targeting:
		return v.pick("puts pressure on ", "takes aim at ") + v.piece(target)
	case cause.Outpost:
		if v.Level == Beginner {
			return fmt.Sprintf("puts the %s on an outpost, where no pawn can chase it away", kind)
		}
		return fmt.Sprintf("settles the %s on the outpost at %s", kind, s.To)
	case cause.Route:
		next := f.Then.Step()
		if feature.IsOutpost(next.After, next.To, f.Side()) && kind != rules.Rook {
			return fmt.Sprintf("reroutes the %s toward the outpost on %s", kind, next.To)
		}
		return fmt.Sprintf("reroutes the %s toward %s", kind, next.To)
	case cause.OpenFile:
		return v.openFile(f)
	case cause.Diagonal:
		return fmt.Sprintf("puts the bishop on the %s diagonal", diagonalThrough(s.To, f.Pivot.Square))
	case cause.SeventhRank:
		return fmt.Sprintf("invades the %s rank with the %s", [...]string{"seventh", "second"}[f.Side()], kind)
	case cause.Centralising:
		return "centralises the " + kind.String()
	case cause.Activity:
		return v.sayf([]string{"makes the %s more active", "gives the %s more squares"}, kind)
	default:
		return ""
	}
}

func (v voice) openFile(f cause.Fact) string {
	s := f.Step()
	state := fileState(s.After, s.To, f.Side())
	if !f.Target().IsZero() {
		return fmt.Sprintf("doubles on the %s %s", state, file(s.To))
	}
	return fmt.Sprintf("puts the rook on the %s %s", state, file(s.To))
}

// fileState says whether a square's file is open or half-open for a side, or else nothing.
func fileState(p *rules.Position, s rules.Square, side rules.Color) string {
	switch squares := rules.FileSquares(s.File()); {
	case p.Pieces(side, rules.Pawn)&squares != 0:
		return ""
	case p.Pieces(side.Other(), rules.Pawn)&squares != 0:
		return "half-open"
	default:
		return "open"
	}
}

// diagonalThrough names the whole diagonal through two squares by its ends, as "a2-g8".
func diagonalThrough(a, b rules.Square) string {
	var names []string
	for s := range (rules.Ray(a, b) | rules.Ray(b, a)).All() {
		if feature.Centrality(s) == 0 {
			names = append(names, s.String())
		}
	}
	slices.Sort(names)
	return strings.Join(names, "-")
}

func (v voice) tradeDeed(f cause.Fact) string {
	switch target := f.Target(); f.Theme {
	case cause.Recapture:
		return "recaptures " + v.piece(target)
	case cause.Trade:
		if f.TradeReason() == cause.Rescue {
			return fmt.Sprintf("saves the attacked %s by trading it", f.Actor.Kind())
		}
		if f.TradeReason() == "" && target.Kind() != rules.Queen {
			return "trades off " + v.piece(target)
		}
		return "trades " + swap(f.Actor, target) + v.tradeSuits(f.TradeReason(), f.Side())
	case cause.TradeOffer:
		return "offers a trade of " + swap(f.Actor, target) + v.tradeSuits(f.TradeReason(), f.Side())
	case cause.KeepsPieces:
		return "avoids the trade of " + swap(f.Actor, target)
	case cause.Liquidation:
		ending := "a pawn ending"
		if f.Wins {
			ending = "a winning pawn ending"
		}
		return "simplifies into " + ending + v.sequel(f.Line, f.Ply+1)
	default:
		return ""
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
func (v voice) tradeSuits(reason cause.Reason, side rules.Color) string {
	switch reason {
	case cause.IntoPawnEnding:
		return ", into a pawn ending"
	case cause.Ahead:
		return " while " + v.does(side, "are", "is") + " ahead in material"
	case cause.UnderAttack:
		return ", easing the pressure on " + v.whose(side) + " king"
	case cause.BishopPair:
		return ", costing " + v.who(side.Other()) + " the pair of bishops"
	default:
		return ""
	}
}
