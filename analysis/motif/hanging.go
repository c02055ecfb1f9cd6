package motif

// HangingPiece is the Actor taking a loose Target with the line's first move, and keeping it. A
// recapture that only completes a trade is not one.
const HangingPiece Kind = "hangingPiece"

func hangingPiece(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	prize := s.Taken()
	if ply > 0 || !prize.IsPiece() || !Loose(s.Before, s.To) {
		return Motif{}, false
	}
	if last, ok := LastStep(s.Before); ok && last.To == s.To && last.Taken().Worth() >= prize.Worth() {
		return Motif{}, false
	}
	return Motif{Actor: s.Mover(), Targets: []Piece{prize}}, l.Len() < 3 || l.Gain(3) >= l.Gain(1)
}
