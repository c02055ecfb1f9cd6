package coach

import (
	"fmt"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// threatDeed words a threat that a move makes or meets, or nothing for any other fact.
func (v voice) threatDeed(f cause.Fact) string {
	switch s := f.Step(); f.Theme {
	case cause.Threat:
		return v.threatens(f)
	case cause.Escape:
		return v.sayf([]string{"gets the %s out of danger from %s", "saves the %s from %s"}, f.Actor.Kind(), v.piece(f.Target()))
	case cause.Guard:
		if s.After.AttacksFrom(s.To).Has(f.Pivot.Square) {
			return v.sayf([]string{"protects %s", "defends %s"}, v.piece(f.Pivot))
		}
		return "meets the threat to " + v.piece(f.Pivot)
	case cause.Parry:
		if f.Then.Theme == cause.Mate {
			return "stops the threat of mate"
		}
		return "stops the threat of " + v.threatName(*f.Then)
	case cause.Poison:
		return "leaves " + v.piece(f.Target()) + " to be taken, since " + v.punishment(f)
	case cause.Spares:
		return "keeps " + v.piece(f.Target()) + " safe"
	case cause.Evasion:
		return "gets out of check"
	default:
		return ""
	}
}

// threatens words the threat that a move makes.
func (v voice) threatens(f cause.Fact) string {
	s, then := f.Step(), *f.Then
	blow := then.Line.Step(0)
	if then.Theme == cause.Mate {
		if opensLineTo(s, blow.To) {
			return "uncovers a threat of " + v.threatName(then)
		}
		return "threatens " + v.threatName(then)
	}
	var attacks string
	switch victim := blow.Taken(); {
	case !blow.Captures():
	case s.After.AttacksFrom(s.To).Has(victim.Square):
		attacks = "attacks " + v.piece(victim)
		if count := s.After.Attackers(victim.Square, f.Side()).Count(); count > 1 && count <= len(times) && victim.Worth() <= s.Moved().Worth() {
			attacks += times[count-1]
		} else if then.Theme == cause.Capture {
			attacks += v.alsoHits(s, victim, " and ")
		}
	case opensLineTo(s, blow.To):
		attacks = "uncovers an attack on " + v.piece(victim)
	}
	switch isPlain := then.Theme == cause.Capture && then.Ply == 0 || then.Theme == cause.Exchanges; {
	case attacks != "" && isPlain:
		return attacks
	case attacks != "":
		return attacks + ", threatening " + v.threatName(then)
	case isPlain:
		return "threatens to take " + v.piece(then.Target())
	default:
		return "threatens " + v.threatName(then)
	}
}

// threatensPlainly words a threat that wins material by force, without what carrying it out would win.
func (v voice) threatensPlainly(f cause.Fact) string {
	then := *f.Then
	if then.Theme != cause.Tactic || then.Kind == motif.Fork || then.Kind == motif.TrappedPiece || then.Kind == motif.Promotion {
		return v.threatens(f)
	}
	blow := then.Line.Step(0)
	return "threatens " + blow.Before.SAN(blow.Move) + v.via(cause.Fact{Line: then.Line, Via: &then.Motif})
}

// alsoHits names, after a joining phrase, a second piece that a move attacks and could fairly take, or nothing.
func (v voice) alsoHits(s motif.Step, first motif.Piece, joining string) string {
	for _, other := range motif.Pieces(s.After, s.After.AttacksFrom(s.To)&s.After.Side(s.Side().Other())) {
		isFair := other.Worth() >= s.Moved().Worth() || motif.Loose(s.After, other.Square)
		if other != first && other.IsPiece() && isFair {
			return joining + v.piece(other)
		}
	}
	return ""
}

// opensLineTo reports whether a move lets another piece of its side's reach a square.
func opensLineTo(s motif.Step, square rules.Square) bool {
	return s.After.Attackers(square, s.Side())&^s.Before.Attackers(square, s.Side())&^s.To.Set() != 0
}

var times = [...]string{"", " a second time", " a third time"}

// threatName names a threat by its move, which has no number since it is nobody's turn to play it, and its point.
func (v voice) threatName(f cause.Fact) string {
	blow := f.Line.Step(0)
	move := blow.Before.SAN(blow.Move)
	switch {
	case f.Theme == cause.Mate && f.MateIn == 1:
		return "mate" + matePattern(f) + " with " + move
	case f.Theme == cause.Mate:
		return "mate in " + number(f.MateIn) + matePattern(f) + ", starting with " + move
	case f.Kind == motif.Promotion:
		return "promotion"
	case f.Theme == cause.Tactic && f.Ply == 0 && f.Kind == motif.Fork:
		return fmt.Sprintf("%s, forking the %s and the %s", move, f.Targets[0].Kind(), f.Targets[1].Kind())
	case f.Theme == cause.Tactic && f.Kind == motif.TrappedPiece:
		return fmt.Sprintf("%s, trapping the %s", move, f.Target().Kind())
	case f.Theme == cause.Tactic && f.Ply == 0 && slices.Contains(plainMotifs, f.Kind):
		return fmt.Sprintf("%s, winning %s through a %s", move, v.swing(f.Material), f.Kind.Name())
	default:
		return move + ", winning " + v.swing(f.Material)
	}
}

// plainMotifs lists those whose names say enough.
var plainMotifs = []motif.Kind{motif.Fork, motif.Pin, motif.Skewer, motif.DiscoveredAttack, motif.DoubleCheck}

// poisoned says, as a clause of its own, that a piece which seems to hang does not.
func (v voice) poisoned(f cause.Fact) string {
	return v.piece(f.Target()) + " is safe, because " + v.punishment(f)
}

// punishment words what follows the capture of a piece that was left to be taken.
func (v voice) punishment(f cause.Fact) string {
	then := *f.Then
	taken := then.Line[0]
	answer := notation(then.Line, 0, 1)
	if then.Theme == cause.Mate || then.Line.Len() > 1 && then.Line.Len() <= v.Level.plies() && !v.Live {
		answer = notation(then.Line, 0, then.Line.Len())
	}
	return taken.Previous().LineSAN(taken.LastMove()) + " loses to " + answer
}
