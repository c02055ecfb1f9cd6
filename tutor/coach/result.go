package coach

import (
	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
)

// unexplained shows the line after an error that has no known cause, and says only what it does to the result.
func (s scene) unexplained() string {
	const shownPlies = 4
	l := motif.NewLine(s.Position, s.Played.Moves)
	plies := min(l.Settled(min(s.Level.plies()-1, shownPlies)).Len(), l.Len(), s.Level.proofPlies(), shownPlies+2)
	return "after " + notation(l, 0, plies) + " " + s.state()
}

// state says how the mover stands after an error, against how they stood.
func (s scene) state() string {
	before, after := s.Best.Score.Worth(), s.Played.Score.Worth()
	switch swing := cause.SwingOf(s.Move); {
	case swing == cause.StillWinning:
		return s.does(s.mover, "are", "is") + " still winning, but with more to do"
	case swing == cause.AlreadyLost:
		return s.does(s.mover, "have", "has") + " an even harder defence"
	case chance.IsLosing(s.Played.Score):
		return s.does(s.mover, "are", "is") + " losing"
	case after <= -edge && before > -edge:
		return s.does(s.mover.Other(), "have", "has") + " the advantage"
	case after <= -edge:
		return s.whose(s.mover.Other()) + " advantage has grown"
	case after > edge/2:
		return s.whose(s.mover) + " advantage has shrunk"
	case before >= edge/2:
		return s.whose(s.mover) + " advantage is gone"
	default:
		return s.does(s.mover.Other(), "have", "has") + " the easier game"
	}
}

// edge is the score in centipawns from which a side has an advantage worth the name, and half of it is none.
const edge = 100

// advantage says how an error changed who stands better, or nothing.
func (s scene) advantage() string {
	switch before, after := s.Best.Score.Centipawns, s.Played.Score.Centipawns; {
	case s.Best.Score.Mate != 0 || s.Played.Score.Mate != 0:
		return ""
	case before >= -edge/2 && after <= -edge:
		return s.played() + " hands " + s.who(s.mover.Other()) + " the advantage"
	case before >= edge && after <= edge/2:
		return s.played() + " gives up " + s.whose(s.mover) + " advantage"
	default:
		return ""
	}
}

// result says what the move did to the likely result or to the advantage, or nothing.
func (s scene) result() string {
	switch cause.SwingOf(s.Move) {
	case cause.MissedWin:
		return s.played() + s.pick(" lets the win slip", " gives up a winning advantage")
	case cause.ThrewAway:
		return s.played() + " turns a winning position into a losing one"
	case cause.Losing:
		return "after " + s.played() + " " + s.does(s.mover, "are", "is") + " in serious trouble"
	case cause.StillWinning:
		return "after " + s.played() + " " + s.does(s.mover, "are", "is") + " still winning, but it takes more work"
	default:
		return s.advantage()
	}
}
