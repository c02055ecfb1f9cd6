package motif

import "kibitz/engine/rules"

// Interference is the Actor cutting the line along which the Pivot guards the Target, or forcing the
// defence to cut it.
const Interference Kind = "interference"

var interference = combination(func(setup, reply, payoff Step) (Motif, bool) {
	prize := payoff.Taken()
	if prize.IsZero() || reply.To == payoff.To || !Loose(payoff.Before, prize.Square) {
		return Motif{}, false
	}
	for _, cut := range [...]Step{setup, reply} {
		for guard := range cut.Before.Attackers(prize.Square, prize.Color()).All() {
			if rules.Between(guard, prize.Square).Has(cut.To) {
				return Motif{Actor: setup.Moved(), Pivot: PieceAt(cut.Before, guard), Targets: []Piece{prize}}, true
			}
		}
	}
	return Motif{}, false
})
