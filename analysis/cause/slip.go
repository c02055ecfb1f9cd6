package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Flaw is what is wrong with the move itself. The zero Flaw is a move whose fault shows only in the
// line that answers it.
type Flaw string

// The flaws. The comments say what a Slip's Piece is.
const (
	EnteredAttack Flaw = "enteredAttack" // the piece moved, where it can be taken
	TookGuarded   Flaw = "tookGuarded"   // the piece taken, which was guarded
	LeftAttacked  Flaw = "leftAttacked"  // the piece that could already be taken
	IgnoredAttack Flaw = "ignoredAttack" // the piece that the last move attacked
	IgnoredMate   Flaw = "ignoredMate"   // the king, which the same mate in one already threatened
	LeftGuard     Flaw = "leftGuard"     // the piece that the one moved was guarding
	CutGuard      Flaw = "cutGuard"      // the piece whose guard is now blocked
	Unshielded    Flaw = "unshielded"    // the piece that stood behind the one moved
	LoosenedKing  Flaw = "loosenedKing"  // the king, in front of which a pawn moved
	LostCastling  Flaw = "lostCastling"  // the king, which moved and can no longer castle
	SpoiltPawns   Flaw = "spoiltPawns"   // a pawn left doubled or isolated by the capture
	LeftHole      Flaw = "leftHole"      // the enemy piece that settles, in the line, on a square which the pawn gave up
	Traded        Flaw = "traded"        // the piece taken in an even trade
	Retreated     Flaw = "retreated"     // the piece moved, which reaches far fewer squares
	KingWithdrew  Flaw = "kingWithdrew"  // the king, which moved away from the centre
)

// Slip is a flaw with the piece that it concerns, on its square just before or just after the move.
type Slip struct {
	Flaw Flaw
	Man  motif.Piece
}

// giveaway says how a move came to allow a plain capture.
func giveaway(s motif.Step, f Fact) (Key, Slip) {
	victim, capture := f.Target(), f.Step().Move
	switch {
	case victim.Square == s.To && s.Captures():
		return MiscountedExchange, Slip{TookGuarded, s.Taken()}
	case victim.Square == s.To:
		return GuardedSquare, Slip{EnteredAttack, victim}
	case s.Before.At(victim.Square) != victim.Piece: // the rook, in castling
		return GuardedSquare, Slip{}
	case rules.Between(capture.From, capture.To).Has(s.From):
		return OpenedLine, Slip{Unshielded, victim}
	case attacked(s.Before, victim.Square):
		if last, ok := motif.LastStep(s.Before); ok && !attacked(last.Before, victim.Square) && bringsOn(last, capture) {
			return IgnoredThreat, Slip{IgnoredAttack, victim}
		}
		return looseKey(victim), Slip{LeftAttacked, victim}
	}
	lost := motif.Defenders(s.Before, victim.Square) &^ motif.Defenders(s.After, victim.Square)
	switch {
	case lost.Has(s.From) && !s.After.AttacksFrom(s.To).Has(victim.Square):
		return MovedDefender, Slip{LeftGuard, victim}
	case lost&^s.From.Set() != 0 && rules.Between((lost&^s.From.Set()).First(), victim.Square).Has(s.To):
		return MovedDefender, Slip{CutGuard, victim}
	default:
		return looseKey(victim), Slip{}
	}
}

// bringsOn reports whether a move put the capturer in place, or opened its line.
func bringsOn(s motif.Step, capture rules.Move) bool {
	return s.To == capture.From || rules.Between(capture.From, capture.To).Has(s.From) || s.After.AttacksFrom(s.To).Has(capture.To)
}

func looseKey(m motif.Piece) Key {
	if m.Kind() == rules.Pawn {
		return LoosePawn
	}
	return LoosePiece
}

// attacked reports whether the piece on a square would be taken with profit if its enemy were to move.
func attacked(p *rules.Position, s rules.Square) bool {
	if p.At(s).Color() == p.Turn() {
		if p.InCheck() {
			return motif.EnPrise(p, s)
		}
		p = p.Pass()
	}
	_, profit := motif.BestCapture(p, s)
	return profit > 0
}

// mateSlip says how a move came to allow a mate, if that can be read from the board.
func mateSlip(s motif.Step, f Fact) Slip {
	king, first := motif.PieceAt(s.Before, s.Before.King(s.Side())), f.Line.Step(0).Move
	if idle := s.Before.Pass(); f.MateIn == 1 && idle != nil && idle.Legal(first) && idle.Play(first).IsCheckmate() {
		return Slip{IgnoredMate, king}
	}
	return kingSlip(s)
}

// kingSlip says how a move made its own king less safe, if it did.
func kingSlip(s motif.Step) Slip {
	side := s.Side()
	king := motif.PieceAt(s.After, s.After.King(side))
	switch {
	case s.Before.Phase() == rules.Endgame:
		return Slip{}
	case s.Mover().Kind() == rules.King && !s.Before.IsCastling(s.Move) && s.Before.Castling()&s.Before.Side(side) != 0:
		return Slip{LostCastling, king}
	case feature.KingShelter(s.Before, side).Has(s.From) && !s.Taken().IsPiece() && (tucked(s.Before, side) > 0 || s.From.File() > 4):
		return Slip{LoosenedKing, king}
	default:
		return Slip{}
	}
}
