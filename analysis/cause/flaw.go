package cause

import (
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// FlawKind is a way in which a move itself is wrong.
type FlawKind string

// The flaws. The comments say what a Flaw's Piece is.
const (
	EnteredAttack   FlawKind = "enteredAttack"   // the piece moved, where it can be taken
	TookGuarded     FlawKind = "tookGuarded"     // the piece taken, which was guarded
	LeftAttacked    FlawKind = "leftAttacked"    // the piece that could already be taken
	IgnoredAttack   FlawKind = "ignoredAttack"   // the piece that the last move attacked
	IgnoredDanger   FlawKind = "ignoredDanger"   // none: the same mate or tactic was already threatened
	ReleasedTension FlawKind = "releasedTension" // the enemy pawn that the one moved could have taken
	ShutIn          FlawKind = "shutIn"          // the bishop whose way is now blocked
	LeftGuard       FlawKind = "leftGuard"       // the piece that the one moved was guarding
	LeftSquare      FlawKind = "leftSquare"      // none, but its Square is one that the piece moved was guarding
	CutGuard        FlawKind = "cutGuard"        // the piece whose guard is now blocked
	Unshielded      FlawKind = "unshielded"      // the piece that stood behind the one moved
	LoosenedKing    FlawKind = "loosenedKing"    // the king, in front of which a pawn moved
	LostCastling    FlawKind = "lostCastling"    // the king, which moved and can no longer castle
	SpoiltPawns     FlawKind = "spoiltPawns"     // a pawn left doubled or isolated by the capture
	LeftHole        FlawKind = "leftHole"        // the enemy piece that settles, in the line, on a square which the pawn gave up
	TradedUnevenly  FlawKind = "tradedUnevenly"  // none: the Material says what is given for what
	Traded          FlawKind = "traded"          // the piece taken in an even trade
	WeakenedPawn    FlawKind = "weakenedPawn"    // the pawn that no other can now guard, and that falls in the line
	LostTime        FlawKind = "lostTime"        // none: the move neglects development
	Offside         FlawKind = "offside"         // the knight, at the edge
	Retreated       FlawKind = "retreated"       // the piece moved, which reaches far fewer squares
	KingWithdrew    FlawKind = "kingWithdrew"    // the king, which moved away from the centre
)

// Flaw is what is wrong with a move itself, with the piece that it concerns, on its square just before or just
// after the move. The zero Flaw is a move whose fault shows only in the line that answers it.
type Flaw struct {
	Kind     FlawKind
	Piece    motif.Piece
	Material MaterialSwing // of an uneven trade
}

// giveaway says how a move came to allow a plain capture.
func giveaway(s motif.Step, f Fact) (Key, Flaw) {
	victim, capture := f.Target(), f.Step().Move
	switch {
	case victim.Square == s.To && s.Captures():
		return MiscountedExchange, Flaw{Kind: TookGuarded, Piece: s.Taken()}
	case victim.Square == s.To:
		return GuardedSquare, Flaw{Kind: EnteredAttack, Piece: victim}
	case s.Before.At(victim.Square) != victim.Piece: // the rook, in castling
		return GuardedSquare, Flaw{}
	case rules.Between(capture.From, capture.To).Has(s.From):
		return OpenedLine, Flaw{Kind: Unshielded, Piece: victim}
	case attacked(s.Before, victim.Square):
		if last, ok := motif.LastStep(s.Before); ok && !attacked(last.Before, victim.Square) && bringsOn(last, capture) {
			return IgnoredThreat, Flaw{Kind: IgnoredAttack, Piece: victim}
		}
		return looseKey(victim), Flaw{Kind: LeftAttacked, Piece: victim}
	}
	lost := motif.Defenders(s.Before, victim.Square) &^ motif.Defenders(s.After, victim.Square)
	switch {
	case lost.Has(s.From) && !s.After.AttacksFrom(s.To).Has(victim.Square):
		return MovedDefender, Flaw{Kind: LeftGuard, Piece: victim}
	case lost&^s.From.Set() != 0 && rules.Between((lost&^s.From.Set()).First(), victim.Square).Has(s.To):
		return MovedDefender, Flaw{Kind: CutGuard, Piece: victim}
	default:
		return looseKey(victim), Flaw{}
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
	_, profit := p.BestCapture(s)
	return profit > 0
}

// flawBehind says how a move came to allow a mate or a tactic, if the board or a free move shows it.
func (c choice) flawBehind(f Fact) Flaw {
	s, blow := c.move(), f.Line.Step(0)
	if f.MateIn > ShortMate || f.Theme != Mate && f.Theme != Tactic || f.Kind == motif.Promotion {
		return Flaw{}
	}
	earlier := threatened(s.Before, c.best.score.Negated(), c.prober)
	isAlike := !earlier.IsZero() && earlier.Theme == f.Theme && earlier.Kind == f.Kind
	wasThreatened := isAlike && earlier.Line.Step(0).Move == blow.Move && !slices.Contains(f.Targets, s.Moved())
	bothMate := f.Theme == Mate && earlier.Theme == Mate
	if wasThreatened || bothMate {
		return Flaw{Kind: IgnoredDanger}
	}
	stopsGuarding := s.Before.AttacksFrom(s.From).Has(blow.To) && !s.After.AttacksFrom(s.To).Has(blow.To)
	if s.Mover().IsPiece() && stopsGuarding && blow.To != s.To && !retaken(f.Line, 0) {
		return Flaw{Kind: LeftSquare, Piece: motif.Piece{Square: blow.To}}
	}
	if f.Theme == Mate {
		return kingFlaw(s)
	}
	return Flaw{}
}

// kingFlaw says how a move made its own king less safe, if it did.
func kingFlaw(s motif.Step) Flaw {
	side := s.Side()
	king := motif.PieceAt(s.After, s.After.King(side))
	switch {
	case s.Before.Phase() == rules.Endgame:
		return Flaw{}
	case s.Mover().Kind() == rules.King && !s.Before.IsCastling(s.Move) && s.Before.Castling()&s.Before.Side(side) != 0:
		return Flaw{Kind: LostCastling, Piece: king}
	case feature.KingShelter(s.Before, side).Has(s.From) && !s.Taken().IsPiece() && (isTuckedAway(s.Before, side) || s.From.File() > 4):
		return Flaw{Kind: LoosenedKing, Piece: king}
	default:
		return Flaw{}
	}
}
