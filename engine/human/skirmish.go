package human

import "kibitz/engine/rules"

const (
	mateWorth       = 30 // in pawns
	longestSkirmish = 6  // plies
)

// skirmish returns the material, in pawns, that the side to move wins by force: by captures and promotions, and in
// the first plies by checks too.
func skirmish(p *rules.Position, checkingPlies int) int {
	return skirmishWithin(*p, -mateWorth, mateWorth, 0, checkingPlies)
}

// threat returns what the opponent would win by captures and promotions if the side to move did nothing.
func threat(p *rules.Position) int {
	if p.InCheck() {
		return 0
	}
	passed := p.Imagine(rules.Move{})
	return skirmish(&passed, 0)
}

// skirmishWithin is an alpha-beta search. It returns the gain held within two limits. The position is a copy, which
// keeps those of the recursion off the heap.
func skirmishWithin(p rules.Position, least, most, ply, checkingPlies int) int {
	inCheck, them := p.InCheck(), p.Turn().Other()
	if !inCheck || ply == longestSkirmish {
		least = max(least, 0) // the mover may leave things as they are
	}
	if least >= most || ply == longestSkirmish {
		return min(least, most)
	}
	promoting := rules.RankSquares(6).For(p.Turn()) & p.Pieces(p.Turn(), rules.Pawn)
	for from := range p.Side(p.Turn()).All() {
		wanted := p.Side(them)
		switch kind := p.At(from).Kind(); {
		case inCheck || promoting.Has(from):
			wanted = ^rules.Squares(0)
		case ply < checkingPlies && kind != rules.King:
			wanted |= rules.Attacks(kind.Of(them), p.King(them), p.Occupied())
		case p.AttacksFrom(from)&wanted == 0:
			continue
		}
		for to := range (p.Targets(from) & wanted).All() {
			m := p.MoveTo(from, to)
			gain := p.Gain(m)
			if !inCheck && ply >= checkingPlies && (gain <= least || p.Exchange(m) < 0) {
				continue
			}
			lost := skirmishWithin(p.Imagine(m), gain-most, gain-least, ply+1, checkingPlies)
			if least = max(least, gain-lost); least >= most {
				return most
			}
		}
	}
	return least
}
