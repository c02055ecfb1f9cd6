package human

import (
	"math"

	"kibitz/engine/rules"
)

// SignCount is the number of a move's signs.
const SignCount = 80

// Signs are what foresight knows of a move, each of them about -1 to 1.
type Signs [SignCount]float32

// Only likely moves are looked at. More of them cost time and predict no better.
const (
	MostForeseen  = 8
	leastForeseen = 0.004
)

// Foresee appends the signs of the moves that foresight looks at, which are the first of a network's own odds.
func Foresee(signs []Signs, q Query, raw Odds) []Signs {
	var common Signs
	filled := len(appendPosition(common[:0], q, raw))
	for rank, c := range raw[:min(len(raw), MostForeseen)] {
		if c.Probability < leastForeseen {
			break
		}
		signs = append(signs, common)
		list := signs[len(signs)-1][:filled]
		list = appendStanding(list, raw, rank)
		list = appendOutcome(list, q.Position, c.Move)
		list = appendPast(list, q.Position, c.Move)
		_ = [SignCount]float32(list) // none is left out
	}
	return signs
}

// appendPosition adds the signs that all moves share. Among them is what either side could win now and at each of the
// last turns, since people go on overlooking what they have overlooked before.
func appendPosition(list []float32, q Query, raw Odds) []float32 {
	const turnsBack = 4
	p, us, entropy := q.Position, q.Position.Turn(), 0.0
	for _, c := range raw {
		entropy -= c.Probability * math.Log(c.Probability+1e-12)
	}
	list = append(list,
		float32(ratingInput(q.Player)), float32(paceInput(q.Player)), float32(min(p.Ply(), 40))/40,
		float32(raw[0].Probability), float32(entropy)/3, float32(min(len(raw), 60))/40,
		float32(p.Material(us)+p.Material(us.Other()))/78, squashed(p.Material(us)-p.Material(us.Other())),
		one(p.InCheck()), one(earlier(p, 2) != nil), squashed(skirmish(p, 1)), squashed(skirmish(p, 0)), squashed(threat(p)))
	for back := 1; back <= turnsBack; back++ {
		var took, couldWin, couldLose int
		if past := earlier(p, back); past != nil {
			took, couldWin, couldLose = past.Gain(earlier(p, back-1).LastMove()), skirmish(past, 0), threat(past)
		}
		list = append(list, squashed(took), squashed(couldWin), squashed(couldLose))
	}
	return list
}

// appendStanding adds what the network said of a move, and of the others with its piece or its square.
func appendStanding(list []float32, raw Odds, rank int) []float32 {
	var samePiece, sameSquare float32
	c := raw[rank]
	for _, other := range raw {
		samePiece += one(other != c && other.Move.From == c.Move.From) * float32(other.Probability)
		sameSquare += one(other != c && other.Move.To == c.Move.To) * float32(other.Probability)
	}
	return append(list, float32(math.Log(c.Probability))/3, float32(c.Probability), float32(rank)/MostForeseen, samePiece, sameSquare)
}

// appendOutcome adds what a move wins and threatens, the opponent's prospects after it, and the mover's after the
// opponent's forcing reply.
func appendOutcome(list []float32, p *rules.Position, m rules.Move) []float32 {
	after, gain := p.Imagine(m), p.Gain(m)
	theirs, next, lost := prospectsOf(&after), prospects{}, 0
	reply := theirs.forcing
	if !reply.IsZero() {
		answered := after.Imagine(reply)
		next, lost = prospectsOf(&answered), after.Gain(reply)
	}
	first, second := attacked(&after, m.To)
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		list = append(list, one(p.At(m.From).Kind() == kind))
	}
	list = append(list,
		squashed(gain), squashed(p.Exchange(m)), squashed(gain-theirs.wins), squashed(lost), squashed(gain-lost+next.wins),
		squashed(gain-skirmish(&after, 0)), squashed(gain-skirmish(&after, 1)), squashed(threat(&after)), squashed(first), squashed(second),
		one(after.InCheck()), one(after.IsCheckmate()), one(after.Ending() == rules.Stalemate),
		one(!reply.IsZero()), one(lost > 0 && reply.To == m.To), float32(reply.From.Distance(reply.To))/4)
	for _, x := range [...]prospects{theirs, next} {
		list = append(list, squashed(x.wins), squashed(x.winsElsewhere), squashed(x.attacks), squashed(x.forks),
			squashed(x.safeChecks), float32(math.Sqrt(float64(x.safeMoves)))/5, one(x.mates))
	}
	return list
}

// appendPast adds how a move follows from the last two, and whether the mover has passed it over already.
func appendPast(list []float32, p *rules.Position, m rules.Move) []float32 {
	const signs, mostTurns = 14, 4
	before := earlier(p, 2)
	if before == nil {
		var unknown [signs]float32
		return append(list, unknown[:]...)
	}
	couldPlay := func(past *rules.Position) bool {
		return past != nil && past.At(m.From) == p.At(m.From) && past.Legal(m)
	}
	var gain, exchange, outcome, turns int
	if couldPlay(before) {
		then := before.Imagine(m)
		gain, exchange = before.Gain(m), before.Exchange(m)
		outcome = gain - skirmish(&then, 0)
	}
	for past := before; turns < mostTurns && couldPlay(past) && past.Captured(m) == p.Captured(m); past = earlier(past, 2) {
		turns++
	}
	after, theirs, ours := p.Imagine(m), p.LastMove(), p.Previous().LastMove()
	reach := after.AttacksFrom(m.To)
	return append(list,
		one(couldPlay(before)), squashed(gain), squashed(exchange), squashed(outcome), float32(turns)/mostTurns,
		one(m.From == ours.To), one(m.From == ours.To && m.To == ours.From), one(reach.Has(ours.To)), one(p.AttacksFrom(ours.To).Has(m.To)),
		one(m.To == theirs.To), one(p.AttacksFrom(theirs.To).Has(m.From)), one(reach.Has(theirs.To)), float32(theirs.To.Distance(m.To))/4,
		one(before.Previous() != nil && before.Previous().Key() == after.Key()))
}

// earlier returns the position so many plies before, or nil.
func earlier(p *rules.Position, plies int) *rules.Position {
	for ; plies > 0 && p != nil; plies-- {
		p = p.Previous()
	}
	return p
}

// squashed keeps small counts apart, and large ones within -1 to 1.
func squashed(count int) float32 { return float32(count) / float32(max(count, -count)+3) }

func one(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}
