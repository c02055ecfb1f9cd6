// Package skill divides a student's mistakes among a few skills, and says what each costs them.
//
// [Of] gives a mistake's skill. A skill's [Norm] is what players at large do, by rating. [Assess] shrinks a student's
// counts toward the norms, as far as people have been found to differ. docs/internals/blindspots.md has the evidence.
package skill

import (
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/engine/rules"
)

// Key names a skill. Keys are stored, so one never changes its spelling, and none is a blindspot's.
type Key string

// The skills.
const (
	Threats  Key = "threats"
	Safety   Key = "pieceSafety"
	Tactics  Key = "tactics"
	King     Key = "guardingTheKing"
	Position Key = "positionalPlay"
	Endings  Key = "endings"
	Clock    Key = "clock" // it counts games, and has no mistakes of its own but those made in time trouble
)

// OnBoard lists the skills that share out the mistakes.
var OnBoard = []Key{Threats, Safety, Tactics, King, Position, Endings}

var (
	givenAway = []cause.Key{
		cause.LoosePiece, cause.LoosePawn, cause.GuardedSquare, cause.MovedDefender, cause.OpenedLine, cause.MiscountedExchange,
	}
	ofTheKing = []cause.Key{cause.AllowedMate, cause.AllowedBackRankMate, cause.KingSafety}
	draws     = []cause.Key{cause.AllowedStalemate, cause.AllowedDraw, cause.MissedDraw}
)

// Of returns the skill that a mistake lacked. A tactic is a tactic in any phase, and a mistake with no known cause
// is a quiet one, since the tests of causes found nothing forcing in it.
func Of(d blindspot.Description) Key {
	isQuiet := d.Cause == "" || d.Cause.IsQuiet()
	switch {
	case slices.Contains(givenAway, d.Cause):
		return Safety
	case slices.Contains(ofTheKing, d.Cause):
		return King
	case d.Cause == cause.MissedAttack:
		return Tactics
	case d.Phase == rules.Endgame && (isQuiet || slices.Contains(draws, d.Cause)):
		return Endings
	case isQuiet:
		return Position
	case d.Cause.IsMissed():
		return Tactics
	}
	return Threats
}
