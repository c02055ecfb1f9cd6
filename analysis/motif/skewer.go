package motif

import "kibitz/engine/rules"

// Skewer is the Actor driving the Pivot off a line and taking the lesser Target behind it.
const Skewer Kind = "skewer"

var skewer = combination(func(_, reply, payoff Step) (Motif, bool) {
	front, prize := reply.Mover(), payoff.Taken()
	if prize.IsZero() || reply.To == payoff.To || !rules.Between(payoff.From, payoff.To).Has(reply.From) {
		return Motif{}, false
	}
	ok := front.Worth() > prize.Worth() && EnPrise(payoff.Before, payoff.To) && !payoff.After.IsCheckmate()
	return Motif{Actor: payoff.Mover(), Pivot: front, Targets: []Piece{prize}}, ok
})
