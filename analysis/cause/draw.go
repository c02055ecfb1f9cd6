package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// perpetualChecks is how many checks in a row, in a line that scores as a dead draw, make a perpetual.
const perpetualChecks = 3

// draw returns how the side that starts a variation gets a draw, if it is scored as one and shows how. The Line
// is empty if the game is drawn already.
func (v variation) draw() Fact {
	if !drawn(v.score) {
		return Fact{}
	}
	l := withOnlyMoves(v.Cut(horizon + quietHorizon))
	end := slices.IndexFunc(l, func(p *rules.Position) bool { return p.Ending() != "" })
	ending := rules.Ending("")
	if end >= 0 {
		l = l.Cut(end)
		ending = l.End().Ending()
	}
	// The checks may take a few moves to set up, and an engine's line stops as soon as a position comes round again.
	checks, from := 0, (l.Len()-1)&^1
	for ; from >= 0 && l.Step(from).Checks() && !l.Step(from).Captures(); from -= 2 {
		checks++
	}
	isPerpetual := checks >= perpetualChecks || checks == 2 && (from < 0 || l.End().Repetitions() > 0)
	switch {
	case ending == rules.Checkmate:
		return Fact{}
	case ending == rules.Stalemate && l.Len() <= horizon:
		king := motif.PieceAt(l.End(), l.End().King(l.End().Turn()))
		return Fact{Theme: Stalemate, Motif: motif.Motif{Targets: []motif.Piece{king}}, Line: l}
	case isPerpetual && (ending == "" || ending == rules.Repetition):
		f := fact(Perpetual, l, 0, l.Step(0).Moved(), l.Step(0).EnemyKing())
		f.Line = l.Cut(from + 2*perpetualChecks + 1)
		return f
	case ending != "" && l.Len() <= quietHorizon:
		return Fact{Theme: DrawnEnding, Line: l}
	default:
		return Fact{}
	}
}

// withOnlyMoves returns a line with the move that must follow it, if there is only one.
func withOnlyMoves(l motif.Line) motif.Line {
	if moves := l.End().Moves(); len(moves) == 1 && l.End().Ending() == "" {
		return append(slices.Clip(l), l.End().Play(moves[0]))
	}
	return l
}
