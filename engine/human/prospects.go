package human

import (
	"math"

	"kibitz/engine/rules"
)

// prospects is what the side to move can do at once. Material is in pawns, and a move is safe if it loses none on its square.
type prospects struct {
	wins, winsElsewhere   int // by the best capture or promotion, and the best on another square
	attacks, forks        int // what a safe move can attack, and the lesser of two things that one can
	safeChecks, safeMoves int
	mates                 bool
	forcing               rules.Move // the best safe capture or way out of check, if there is one
}

func prospectsOf(p *rules.Position) (found prospects) {
	const kingWorth = 10
	inCheck, winsOn, mostForcing := p.InCheck(), rules.NoSquare, math.MinInt
	for m := range p.LegalMoves() {
		after, gain := p.Imagine(m), p.Gain(m)
		_, reply := after.BestCapture(m.To)
		won, checks := gain-max(reply, 0), after.InCheck()
		if rank := kingWorth*won + gain; rank > mostForcing && (inCheck || gain > 0 && won >= 0) {
			mostForcing, found.forcing = rank, m
		}
		if m.To != winsOn {
			found.winsElsewhere = max(found.winsElsewhere, min(won, found.wins))
		}
		if won > found.wins {
			found.wins, winsOn = won, m.To
		}
		if found.mates = found.mates || checks && after.IsCheckmate(); won < 0 {
			continue
		}
		first, second := attacked(&after, m.To)
		if found.safeMoves++; checks {
			found.safeChecks, found.forks = found.safeChecks+1, max(found.forks, first)
		} else {
			found.attacks, found.forks = max(found.attacks, first), max(found.forks, second)
		}
	}
	return found
}

// attacked returns the two largest gains that the piece which has just moved to a square threatens, going by looks.
func attacked(p *rules.Position, from rules.Square) (first, second int) {
	for s := range (p.AttacksFrom(from) & p.Side(p.Turn())).All() {
		worth := p.At(s).Kind().Value()
		if worth > second && p.Attackers(s, p.Turn()) != 0 {
			worth -= p.At(from).Kind().Value()
		}
		first, second = max(first, worth), max(second, min(first, worth))
	}
	return first, second
}
