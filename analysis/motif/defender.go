package motif

import "kibitz/engine/rules"

// CapturingDefender is the Actor taking the Pivot, which guards the Target that falls next. There is
// no Target if the Pivot guarded an empty mating square.
const CapturingDefender Kind = "capturingDefender"

var capturingDefender = combination(func(setup, reply, payoff Step) (Motif, bool) {
	defender, prize := setup.Taken(), payoff.Taken()
	if defender.IsZero() || !setup.Before.AttacksFrom(defender.Square).Has(payoff.To) {
		return Motif{}, false
	}
	if setup.To == payoff.From || setup.Checks() || setup.Before.InCheck() {
		return Motif{}, false
	}
	taker := payoff.Mover()
	falls := !prize.IsZero() && taker.Kind() != rules.King && prize.Worth() <= taker.Worth() &&
		reply.To != payoff.To && Loose(payoff.Before, prize.Square)
	if reply.To == payoff.To {
		prize = Piece{}
	}
	return Motif{Actor: setup.Moved(), Pivot: defender, Targets: present(prize)}, falls || payoff.After.IsCheckmate()
})
