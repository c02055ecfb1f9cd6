package motif

import "kibitz/engine/rules"

// TrappedPiece is the Actor winning a Target that has no safe square.
const TrappedPiece Kind = "trappedPiece"

var trappedPiece = combination(func(setup, reply, payoff Step) (Motif, bool) {
	prize := payoff.Taken()
	if reply.To == payoff.To {
		prize = reply.Mover()
	}
	if !prize.IsPiece() || !Trapped(setup.After, prize.Square) {
		return Motif{}, false
	}
	hunter := Cheapest(setup.After, setup.After.Attackers(prize.Square, setup.Side()))
	return Motif{Actor: hunter, Targets: []Piece{prize}}, true
})

// Trapped reports whether a piece of the side to move is en prise where it stands and wherever it
// can go, with no equal trade. A piece held by a check or a pin to its king is not trapped.
func Trapped(p *rules.Position, s rules.Square) bool {
	if _, shielded := Pinner(p, s); p.InCheck() || shielded.Kind() == rules.King || !EnPrise(p, s) {
		return false
	}
	for to := range p.Targets(s).All() {
		if PieceAt(p, to).Worth() >= PieceAt(p, s).Worth() || !EnPrise(p.Play(p.MoveTo(s, to)), to) {
			return false
		}
	}
	return true
}
