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

// SignCount is the number of a move's signs.
const SignCount = 46

// Signs are what [Foresight] knows of a move, each of them about -1 to 1.
type Signs [SignCount]float32

// signsOf describes a move by what the network said of it, and by the prospects after it: the opponent's, the mover's
// if the opponent did nothing, and the mover's after the opponent's forcing reply.
func signsOf(q Query, raw Odds, c Choice) (signs Signs) {
	p, m, us := q.Position, c.Move, q.Position.Turn()
	after, gain := p.Imagine(m), p.Gain(m)
	theirs, lost := prospectsOf(&after), 0
	var threats, next prospects
	if !after.InCheck() {
		passed := after.Imagine(rules.Move{})
		threats = prospectsOf(&passed)
	}
	reply := theirs.forcing
	if !reply.IsZero() {
		answered := after.Imagine(reply)
		next, lost = prospectsOf(&answered), after.Gain(reply)
	}

	list := signs[:0]
	list = append(list,
		float32(math.Log(c.Probability))/3, float32(c.Probability), float32(raw[0].Probability),
		float32(ratingInput(q.Player)), float32(min(p.Ply(), 40))/40, one(p.InCheck()),
		float32(p.Material(us)+p.Material(us.Other()))/78, squashed(p.Material(us)-p.Material(us.Other())),
		squashed(gain), squashed(p.Exchange(m)), squashed(gain-theirs.wins), squashed(lost), squashed(gain-lost+next.wins),
		one(after.InCheck()), one(after.IsCheckmate()), one(after.Ending() == rules.Stalemate),
		one(!reply.IsZero()), one(lost > 0 && reply.To == m.To), float32(reply.From.Distance(reply.To))/4)
	for _, x := range [...]prospects{theirs, threats, next} {
		list = append(list, squashed(x.wins), squashed(x.winsElsewhere), squashed(x.attacks), squashed(x.forks),
			squashed(x.safeChecks), float32(math.Sqrt(float64(x.safeMoves)))/5, one(x.mates))
	}
	signs[len(list)+int(p.At(m.From).Kind()-rules.Pawn)] = 1
	return signs
}

// squashed keeps small counts apart, and large ones within -1 to 1.
func squashed(count int) float32 { return float32(count) / float32(max(count, -count)+3) }

func one(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
