package motif

import (
	"slices"

	"kibitz/engine/rules"
)

const (
	// Deflection is the Actor drawing the Pivot away, by a check or an offer, from the Target that it
	// guards. There is no Target if the Pivot was stopping a promotion.
	Deflection Kind = "deflection"
	// Overloading is the Actor taking one of two Targets that the Pivot guards; when the Pivot takes
	// back, the other falls. There is no second Target if the other duty was to stop mate.
	Overloading Kind = "overloading"
)

var deflection = combination(func(setup, reply, payoff Step) (Motif, bool) {
	prize, promotes := payoff.Taken(), payoff.Promotion != rules.NoKind
	if prize.IsZero() && !promotes || prize.Worth() > payoff.Mover().Worth() {
		return Motif{}, false
	}
	forcing := reply.To == setup.To || setup.Checks()
	// Kinds count up from a pawn's 1 to a king's 6: the lure may take a pawn, or a minor piece if it is
	// a major one, and still be an offer rather than a trade.
	offer := setup.Taken().Worth() < int(setup.Moved().Kind())
	if !forcing || !offer || payoff.To == setup.To {
		return Motif{}, false
	}
	stoppedPawn := promotes && reply.From.File() == payoff.To.File() && reply.Before.AttacksFrom(reply.From).Has(payoff.From)
	if !abandons(reply, payoff.To) && (!stoppedPawn || guards(reply, payoff.To)) {
		return Motif{}, false
	}
	return Motif{Actor: setup.Moved(), Pivot: reply.Mover(), Targets: present(prize)}, true
})

var overloading = combination(func(setup, reply, payoff Step) (Motif, bool) {
	if !setup.Captures() || reply.To != setup.To || payoff.To == setup.To || !abandons(reply, payoff.To) {
		return Motif{}, false
	}
	wins := payoff.After.IsCheckmate() || payoff.Captures() && payoff.Before.Exchange(payoff.Move) > 0
	guardedBoth := setup.Before.AttacksFrom(reply.From).Has(payoff.To)
	return Motif{Actor: setup.Moved(), Pivot: reply.Mover(), Targets: present(setup.Taken(), payoff.Taken())}, wins && guardedBoth
})

// guards reports whether the piece that has just moved stands on a square or attacks it.
func guards(s Step, square rules.Square) bool {
	return s.To == square || s.After.AttacksFrom(s.To).Has(square)
}

// abandons reports whether a piece gives up its guard of a square by moving.
func abandons(s Step, square rules.Square) bool {
	return s.Before.AttacksFrom(s.From).Has(square) && !guards(s, square)
}

// present returns those of some pieces that are not the zero Piece.
func present(pieces ...Piece) []Piece { return slices.DeleteFunc(pieces, Piece.IsZero) }
