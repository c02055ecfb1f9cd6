package coach

import (
	"cmp"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
)

// unexplained says what little is sure of an error with no known cause.
func (s scene) unexplained() string {
	what := cmp.Or(s.result(), s.ground())
	if reply := motif.NewLine(s.Position, s.Played.Moves)[1:]; reply.Len() > 0 {
		return what + "; the best answer is " + notation(reply, 0, 1)
	}
	return what
}

// edge is the score in centipawns from which a side has an advantage worth the name, and half of it is none.
const edge = 100

// ground says that an error gave something up, where there is no more to say.
func (s scene) ground() string {
	if s.Verdict.IsSerious() {
		return s.played() + " makes " + s.whose(s.mover) + " position worse"
	}
	return s.played() + " gives up some ground"
}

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
