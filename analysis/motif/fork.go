package motif

import "kibitz/engine/rules"

// Fork is a safely placed Actor attacking two or more Targets, each worth more than it or loose.
// Pawns are not counted as targets.
const Fork Kind = "fork"

func fork(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	if ply == l.Len()-1 || s.Mover().Kind() == rules.King {
		return Motif{}, false
	}
	targets := Threatened(s.After, s.To) &^ s.After.Pieces(s.After.Turn(), rules.Pawn)
	if targets.Count() < 2 || EnPrise(s.After, s.To) {
		return Motif{}, false
	}
	return Motif{Actor: s.Moved(), Targets: Pieces(s.After, targets)}, true
}

// Threatened returns the enemies that the piece on a square attacks with profit: those worth more than
// it, and loose ones that do not attack it back.
func Threatened(p *rules.Position, s rules.Square) rules.Squares {
	piece := PieceAt(p, s)
	var targets rules.Squares
	for t := range (p.AttacksFrom(s) & p.Side(piece.Color().Other())).All() {
		if PieceAt(p, t).Worth() > piece.Worth() || Loose(p, t) && !p.AttacksFrom(t).Has(s) {
			targets |= t.Set()
		}
	}
	return targets
}
