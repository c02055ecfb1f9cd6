package motif

import "kibitz/engine/rules"

// Pin is the Actor pinning the Pivot to its king, the first of the Targets, where that matters: the
// Pivot is lost because it cannot flee, or it cannot capture the second of the Targets.
const Pin Kind = "pin"

func pin(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	p, king := s.After, s.EnemyKing()
	shields := rules.Attacks(rules.Queen.Of(s.Side()), king.Square, p.Occupied()) & p.Side(p.Turn())
	for square := range shields.All() {
		pinner, shielded := Pinner(p, square)
		if shielded != king {
			continue
		}
		m := Motif{Actor: pinner, Pivot: PieceAt(p, square), Targets: []Piece{king}}
		offLine := ^rules.Ray(king.Square, square)
		for spared := range (p.AttacksFrom(square) & p.Side(s.Side()) & offLine).All() {
			if piece := PieceAt(p, spared); piece.Worth() > m.Pivot.Worth() || Loose(p, spared) {
				m.Targets = append(m.Targets, piece)
				return m, true
			}
		}
		if Threatened(p, pinner.Square).Has(square) && wouldReach(p, m.Pivot)&offLine != 0 {
			return m, true
		}
	}
	return Motif{}, false
}

// wouldReach returns the neighbouring squares of a pawn, or all squares of a piece, that it could
// move to if it were not pinned.
func wouldReach(p *rules.Position, piece Piece) rules.Squares {
	if piece.Kind() != rules.Pawn {
		return p.AttacksFrom(piece.Square) &^ p.Side(piece.Color())
	}
	ahead := (piece.Square.For(piece.Color()) + 8).For(piece.Color())
	return ahead.Set()&^p.Occupied() | p.AttacksFrom(piece.Square)&p.Side(piece.Color().Other())
}
