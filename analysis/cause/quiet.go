package cause

import (
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// quiet returns the cause that shows when the ends of the two lines are compared. The first move of
// each line is tried for every idea before the second is.
func (c choice) quiet() Cause {
	end, bestEnd := Settled(c.played, quietHorizon).End(), Settled(c.best, quietHorizon).End()
	slipKey, slip := c.quietSlip(end, bestEnd)
	for moves := 1; moves <= 2; moves++ {
		for _, i := range ideas {
			if f := i.tells(c.reply(), c.best[1:], end, bestEnd, moves); !f.IsZero() && c.apt(f, i.allowed) {
				cause := Cause{Key: i.allowed, Allowed: f}
				if i.allowed == KingSafety {
					cause.Slip = kingSlip(c.move())
				}
				if cause.Slip.Flaw != "" || slipKey == "" || f.grave() || slipKey == i.allowed {
					return cause
				}
			}
			if f := i.tells(c.best, c.played, bestEnd, end, moves); !f.IsZero() && c.apt(f, i.missed) && (slipKey == "" || f.grave()) {
				return Cause{Key: i.missed, Missed: f, Omitted: true}
			}
		}
		if slipKey != "" {
			return Cause{Key: slipKey, Slip: slip}
		}
	}
	for _, find := range [...]func() Cause{c.drifted, c.initiative, c.neglected, c.traded} {
		if cause := find(); cause.Key != "" {
			return cause
		}
	}
	return Cause{}
}

// mild lists the themes that cannot account for the loss of more than mildCost centipawns.
var mild = []Theme{Activity, OpenFile, Outpost, Centre, Development, Structure, Lead, Freedom}

const mildCost = 3 * pawnScore

// apt reports whether a quiet fact suits the state of the game.
func (c choice) apt(f Fact, key Key) bool {
	lasting := f.Theme == Structure || f.Theme == Opposition || f.Theme == Outpost || f.Theme == SeventhRank
	if f.Ply > 1 && !f.grave() && (!lasting || f.stormy()) {
		return false // a second move is too often an accident of the line
	}
	if f.Step().Before.InCheck() && f.Line[0].LastMove() == c.move().Move && f.Theme != Trade {
		return false // the answer to a check is no plan
	}
	if f.Ply > 0 && f.Theme == KingAttack && f.Line[0].InCheck() {
		return false // nor is it the start of an attack
	}
	if slices.Contains(mild, f.Theme) && c.cost() > mildCost {
		return false
	}
	if f.Theme == Trade { // it must be one that its side has a reason to want
		return f.Ply == 0 && TradeReason(f.Step(), f.Side()) != ""
	}
	return key != ""
}

// stormy reports whether a fact's line starts with a capture or a check.
func (f Fact) stormy() bool {
	s := f.Line.Step(0)
	return s.Captures() || s.Checks()
}

// quietSlip returns the lasting harm that the move does to its own side, which the best line avoids.
func (c choice) quietSlip(end, bestEnd *rules.Position) (Key, Slip) {
	s, best := c.move(), c.best.Step(0)
	us, them := s.Side(), s.Side().Other()
	king, weak := kingSlip(s), newWeakness(s)
	queens := end.Pieces(them, rules.Queen) != 0
	switch {
	case king.Flaw == LostCastling && kingSlip(best).Flaw == "" && queens:
		return KingSafety, king
	case !trade(c.played, 0).IsZero() && best.To != s.To && TradeReason(s, them) != "":
		return BadTrade, Slip{Traded, s.Taken()}
	case king.Flaw == LoosenedKing && kingSlip(best).Flaw == "" && queens && feature.KingAttack(end, them) > feature.KingAttack(bestEnd, them) && (tucked(s.Before, us) > 0 || s.From.File() == 5):
		return KingSafety, king
	case len(weak) > 0 && damage(end, them) > damage(bestEnd, them) && best.To == s.To:
		return PawnStructure, Slip{SpoiltPawns, weak[0]}
	case s.Mover().Kind() == rules.King && feature.KingCanComeOut(s.Before) && feature.Centrality(s.To) < feature.Centrality(s.From) && kingReach(end, us) < kingReach(bestEnd, us):
		return PassiveKing, Slip{KingWithdrew, s.Moved()}
	case retreats(s) && !retreats(best) && feature.Mobility(end, us) < feature.Mobility(bestEnd, us) && c.cost() <= mildCost:
		return PieceActivity, Slip{Retreated, s.Moved()}
	case !c.settler().IsZero() && c.cost() <= mildCost:
		return PawnStructure, Slip{LeftHole, c.settler()}
	default:
		return "", Slip{}
	}
}

// settler returns the enemy knight or bishop that soon stays on a square which the move leaves weak, or the zero Piece.
func (c choice) settler() motif.Piece {
	holes := feature.Holes(c.move()) &^ feature.Holes(c.best.Step(0))
	for ply := 1; ply < min(c.played.Len()-1, horizon); ply += 2 {
		if s := c.played.Step(ply); holes.Has(s.To) && s.Mover().Worth() == rules.Knight.Value() && posts(c.played, ply) {
			return s.Moved()
		}
	}
	return motif.Piece{}
}

// retreats reports whether a quiet move leaves a piece with little scope, and much less than it had.
func retreats(s motif.Step) bool {
	if !s.Mover().IsPiece() || s.Captures() || s.Checks() || s.Before.InCheck() {
		return false
	}
	was, is := feature.Scope(s.Before, s.From), feature.Scope(s.After, s.To)
	return is <= was-scopeStep && 3*is <= 2*was
}

// Reason is why an even trade suits one side. The zero Reason is none that the board shows.
type Reason string

// The reasons, as they apply to the side that the trade suits.
const (
	IntoPawnEnding Reason = "pawnEnding"  // only kings and pawns remain, so the engine's verdict is final
	Ahead          Reason = "ahead"       // it has more material
	UnderAttack    Reason = "underAttack" // a piece that bore on its king goes
	BishopPair     Reason = "bishopPair"  // the other side loses the pair of bishops
	BetterPiece    Reason = "betterPiece" // the other side's piece had far more scope
)

// TradeReason returns why the trade that a capture begins would suit a side.
func TradeReason(s motif.Step, side rules.Color) Reason {
	p, ours, theirs := s.Before, s.Mover(), s.Taken()
	if s.Side() != side {
		ours, theirs = theirs, ours
	}
	switch {
	case (feature.NonPawns(p, side) | feature.NonPawns(p, side.Other())).Count() == 2:
		return IntoPawnEnding
	case motif.Balance(p, side) >= 2:
		return Ahead
	case feature.KingAttackers(p, side).Has(theirs.Square) && feature.KingAttack(p, side.Other()) >= feature.StrongKingAttack:
		return UnderAttack
	case theirs.Kind() == rules.Bishop && ours.Kind() == rules.Knight && p.Pieces(side.Other(), rules.Bishop).Count() == 2:
		return BishopPair
	case feature.Scope(p, theirs.Square) >= feature.Scope(p, ours.Square)+scopeStep:
		return BetterPiece
	default:
		return ""
	}
}
