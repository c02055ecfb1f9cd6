package motif

import "kibitz/engine/rules"

// Attraction is the Actor offering itself to draw the Pivot, a king, queen or rook, onto its square,
// where the king is then checked or the piece attacked and taken.
const Attraction Kind = "attraction"

func attraction(l Line, ply int) (Motif, bool) {
	m, ok := lure(l, ply)
	if !ok || m.Pivot.Kind() == rules.King {
		return m, ok
	}
	m.Payoff = ply + 4
	return m, m.Payoff < l.Len() && l.Step(m.Payoff).To == m.Actor.Square
}

var lure = combination(func(setup, reply, blow Step) (Motif, bool) {
	ok := reply.To == setup.To && reply.Mover().Kind() >= rules.Rook && blow.After.AttacksFrom(blow.To).Has(setup.To)
	return Motif{Actor: setup.Moved(), Pivot: reply.Mover()}, ok
})
