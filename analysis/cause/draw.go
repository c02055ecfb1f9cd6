package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// perpetualChecks is how many checks in a row, in a line that scores as a dead draw, make a perpetual.
const perpetualChecks = 3

// drawing returns how the side that starts a line, which the engine scores as drawn, gets its draw. The
// Line is empty if the game is drawn already.
func drawing(l motif.Line) Fact {
	checks := 0
	for plies, p := range l.Cut(horizon) {
		switch ending := p.Ending(); {
		case ending == rules.Checkmate:
			return Fact{}
		case ending == rules.Stalemate:
			return Fact{Theme: Stalemate, Motif: motif.Motif{Targets: []motif.Piece{motif.PieceAt(p, p.King(p.Turn()))}}, Line: l.Cut(plies)}
		case checks > perpetualChecks || checks == perpetualChecks && (plies >= min(l.Len(), horizon) || ending == rules.Repetition):
			f := fact(Perpetual, l, 0, l.Step(0).Moved(), l.Step(0).EnemyKing())
			f.Line = l.Cut(plies)
			return f
		case ending != "":
			return Fact{Theme: DrawnEnding, Line: l.Cut(plies)}
		case plies%2 == 0 && plies < l.Len():
			if checks++; !l.Step(plies).Checks() {
				checks = -horizon
			}
		}
	}
	if checks >= perpetualChecks {
		f := fact(Perpetual, l, 0, l.Step(0).Moved(), l.Step(0).EnemyKing())
		f.Line = l
		return f
	}
	return Fact{}
}
