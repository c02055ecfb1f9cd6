package motif

import "kibitz/engine/rules"

const (
	// DiscoveredAttack is the Pivot stepping aside, so that the Actor checks or later takes the Target.
	DiscoveredAttack Kind = "discoveredAttack"
	// DoubleCheck is the Actor and the Pivot both checking the Target.
	DoubleCheck Kind = "doubleCheck"
)

func discoveredAttack(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	if checkers := s.After.Checkers(); checkers != 0 && !checkers.Has(s.To) && !s.Before.IsCastling(s.Move) {
		return Motif{Actor: PieceAt(s.After, checkers.First()), Pivot: s.Moved(), Targets: []Piece{s.EnemyKing()}}, true
	}
	return discoveredCapture(l, ply)
}

var discoveredCapture = combination(func(setup, reply, payoff Step) (Motif, bool) {
	opened := rules.Between(payoff.From, payoff.To).Has(setup.From) && !setup.Before.IsCastling(setup.Move)
	if !opened || !payoff.Captures() || payoff.To == reply.To || payoff.From == setup.To {
		return Motif{}, false
	}
	return Motif{Actor: payoff.Mover(), Pivot: setup.Moved(), Targets: []Piece{payoff.Taken()}}, true
})

func doubleCheck(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	checkers := s.After.Checkers()
	if checkers.Count() < 2 {
		return Motif{}, false
	}
	uncovered := (checkers &^ s.To.Set()).First()
	other := (checkers &^ uncovered.Set()).First()
	return Motif{Actor: PieceAt(s.After, uncovered), Pivot: PieceAt(s.After, other), Targets: []Piece{s.EnemyKing()}}, true
}
