package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// enablers lists the motifs that are worth naming as what makes a mate or another tactic work, the most telling first.
var enablers = []motif.Kind{
	motif.Promotion, motif.DoubleCheck, motif.DiscoveredAttack, motif.CapturingDefender, motif.Overloading, motif.Deflection,
	motif.Skewer, motif.Fork, motif.Attraction,
}

// enabler returns a second motif in a fact's proof on which it depends, or nil.
func enabler(f Fact) *motif.Motif {
	l := f.Line
	if m, found := intermezzo(l); found && f.Kind != motif.Intermezzo && f.Theme != Mate {
		return &m
	}
	for ply := 0; ply < l.Len() && f.Kind != motif.Pin; ply += 2 {
		if m, found := pinnedGuard(l.Step(ply)); found && !retaken(l, ply) {
			m.Ply = ply
			return &m
		}
	}
	motifs := l.Motifs()
	for _, kind := range enablers {
		i := slices.IndexFunc(motifs, func(m motif.Motif) bool { return m.Kind == kind && f.dependsOn(m) })
		if i >= 0 {
			return &motifs[i]
		}
	}
	return nil
}

// dependsOn reports whether a motif of a fact's line does some of its work, and is not the fact's own over again.
func (f Fact) dependsOn(m motif.Motif) bool {
	_, own := Fact{Theme: Tactic, Motif: f.Motif}.Keys()
	_, other := Fact{Theme: Tactic, Motif: m}.Keys()
	payoff := f.Line.Step(m.Payoff)
	switch {
	case own == other:
		return false
	case m.Kind == motif.Promotion:
		return !retaken(f.Line, m.Ply)
	case m.Kind == motif.Fork:
		return f.Theme != Mate && m.Ply+2 < f.Line.Len() && f.Line.Step(m.Ply+2).From == m.Actor.Square && f.Line.Step(m.Ply+2).Taken().IsPiece()
	case m.Kind == motif.Attraction:
		lure := f.Line.Step(m.Ply)
		return lure.Before.Exchange(lure.Move) < -1
	default:
		return payoff.Checks() || payoff.Taken().IsPiece()
	}
}

// pinnedGuard returns the pin that keeps a defender from taking the piece that has just moved, or from blocking its check.
func pinnedGuard(s motif.Step) (motif.Motif, bool) {
	p, enemy := s.After, s.Side().Other()
	if p.Checkers()&^s.To.Set() != 0 {
		return motif.Motif{}, false // the check is reason enough
	}
	answers := s.To.Set()
	if p.IsCheckmate() && p.Checkers() == s.To.Set() {
		answers |= rules.Between(s.To, p.King(enemy))
	}
	for square := range answers.All() {
		guards := p.Attackers(square, enemy) &^ p.King(enemy).Set()
		if square != s.To {
			guards &^= p.Pieces(enemy, rules.Pawn) // which do not move as they take
		}
		for _, guard := range motif.Pieces(p, guards) {
			pinner, shielded := motif.Pinner(p, guard.Square)
			if pinner.IsZero() || pinner.Square == s.To || !pinMatters(p, pinner, shielded) {
				continue
			}
			if shielded.Kind() != rules.King && (s.Checks() || shielded.Worth() < s.Moved().Worth()) {
				continue
			}
			if p.IsCheckmate() || guard.Worth() < s.Moved().Worth() || motif.Loose(p, s.To) && guards.Count() == 1 {
				return motif.Motif{Kind: motif.Pin, Actor: pinner, Pivot: guard, Targets: []motif.Piece{shielded}}, true
			}
		}
	}
	return motif.Motif{}, false
}

// intermezzo returns the check or capture that a line slips in before it takes back.
func intermezzo(l motif.Line) (motif.Motif, bool) {
	last, known := motif.LastStep(l[0])
	if !known || !last.Captures() || l.Len() < 3 {
		return motif.Motif{}, false
	}
	first, back := l.Step(0), l.Step(2)
	couldTakeBack := l[0].Attackers(last.To, first.Side()) != 0
	if first.To == last.To || !isForcing(first) || back.Taken() != last.Moved() || !couldTakeBack {
		return motif.Motif{}, false
	}
	return motif.Motif{Kind: motif.Intermezzo, Payoff: 2, Actor: first.Moved(), Targets: []motif.Piece{last.Moved()}}, true
}
