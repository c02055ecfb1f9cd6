package gate

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Leads in centipawns, by the annotators' custom: a slight edge, the most that is still about equal, and a won game.
const (
	slightEdge = 30
	evenGame   = 80
	wonGame    = 200
)

// spoils returns the men that a side takes and gives up from a ply to the end of a line, the most
// valuable first. Even trades are left out.
func spoils(l motif.Line, from int, side rules.Color) (won, given []motif.Piece) {
	for ply := from; ply < l.Len(); ply++ {
		if s := l.Step(ply); s.Captures() && s.Side() == side {
			won = append(won, s.Taken())
		} else if s.Captures() {
			given = append(given, s.Taken())
		}
	}
	for _, alike := range []func(a, b motif.Piece) bool{
		func(a, b motif.Piece) bool { return a.Kind() == b.Kind() },
		func(a, b motif.Piece) bool { return a.Worth() == b.Worth() },
	} {
		for i := len(won) - 1; i >= 0; i-- {
			if j := slices.IndexFunc(given, func(g motif.Piece) bool { return alike(won[i], g) }); j >= 0 {
				won, given = slices.Delete(won, i, i+1), slices.Delete(given, j, j+1)
			}
		}
	}
	byWorth := func(a, b motif.Piece) int { return b.Worth() - a.Worth() }
	slices.SortStableFunc(won, byWorth)
	slices.SortStableFunc(given, byWorth)
	return won, given
}

// profit returns the material, in pawns, that a side has won by the end of a line.
func (f Facts) profit(l *Line, side rules.Color) int {
	return motif.Balance(l.Moves.End(), side) - motif.Balance(f.Position, side)
}

// gains tests that something is won or lost: a man, material, or with no object the game.
func (r *reader) gains(i int) bool {
	word, patients, t := r.at(i), r.patients(i), r.about(i)
	winner := t.who
	switch {
	case r.passive(i) && patients != nil:
		winner = eitherSide // the man says whose it is
	case r.passive(i):
		t.who = r.who
	case word.term == loses:
		winner = winner.other()
	}
	if patients == nil {
		next := r.at(i + 1)
		switch {
		case next.term == numeral && r.at(i+2).is("points point") && r.uses(&token{term: material}):
			next.used = true
			patients = append(patients, &token{term: manName, kind: rules.Pawn, number: next.number, sides: eitherSide})
		case next.term == numeral, !word.is("win wins won winning lose loses losing lost"), next.term == manName:
			return r.vacuous(i)
		default:
			if r.at(i-1).is("is was are") && r.at(i+1).is("for") && r.at(i+2).isSide() {
				t.who = r.at(i + 2).sides
			}
			if word.term == wins && (r.at(i-2).isAny(loses, misses) || r.at(i+1).is("slip")) { // "gives up a winning position"
				t = topic{focus: r.firstMoves(Best), who: only(r.Position.Turn())}
			}
			return r.stand(t, word.term == wins, wonGame)
		}
	}
	price := r.price(i)
	return slices.ContainsFunc(r.moves(t), func(s step) bool {
		return slices.ContainsFunc([]rules.Color{rules.White, rules.Black}, func(side rules.Color) bool {
			return winner.has(side) && r.yields(s, side, patients, price)
		})
	})
}

// price returns the men after "for" in the clause at i, as in "the queen for a bishop".
func (r *reader) price(i int) []*token {
	for j := i + 1; !r.at(j).endsClause() || r.at(j).term == and && r.at(j+1).used; j++ {
		if r.at(j).is("for") {
			return r.objects(j)
		}
	}
	return nil
}

// yields reports whether a side comes out of a line, from a step on, with the prizes and having paid the price.
func (r *reader) yields(s step, side rules.Color, prizes, price []*token) bool {
	net := r.profit(s.line, side)
	won, given := spoils(s.line.Moves, s.ply, side)
	_, paid := spoils(s.line.Moves, 0, side)
	if net <= 0 || !s.line.analysed() || !every(price, func(p *token) bool { return len(keep(paid, p.fits)) >= max(1, int(p.number)) }) {
		return false
	}
	if price != nil && !slices.ContainsFunc(price, func(p *token) bool { return p.fits(paid[0]) }) {
		return false
	}
	// The main prize must be named: to call the win of a queen the win of a pawn misleads.
	main, named := false, map[rules.Kind]int{}
	return every(prizes, func(p *token) bool {
		switch {
		case p.term == material:
			main = true
			return true
		case p.term == exchange:
			main = true
			return len(won) > 0 && len(given) > 0 && won[0].Kind() == rules.Rook && given[0].Worth() == rules.Knight.Value()
		case p.squares == 0: // points of material
			main = true
			return net == int(p.number)
		}
		taken := keep(won, func(m motif.Piece) bool { return p.fits(m) || p.fits(origin(s, m)) })
		main = main || len(taken) > 0 && taken[0].Worth() == won[0].Worth()
		named[p.kind]++
		return len(taken) > 0 && (p.definite || len(taken) >= named[p.kind]) && (p.number == 0 || len(taken) == int(p.number))
	}) && main
}

// origin returns a man that a line captures as it stood before the step.
func origin(s step, taken motif.Piece) motif.Piece {
	for ply := s.line.Moves.Len() - 1; ply >= s.ply; ply-- {
		if move := s.line.Moves.Step(ply); move.Moved() == taken {
			taken = move.Mover()
		}
	}
	return taken
}

// trades tests that the men named are taken, and that both sides take something.
func (r *reader) trades(i int) bool {
	men := append(r.objects(i), r.price(i)...)
	if men == nil {
		return r.vacuous(i)
	}
	return slices.ContainsFunc(r.moves(r.about(i)), func(from step) bool {
		if from.ply > 0 && from.Captures() && from.line.step(from.ply-1).To == from.To { // it completes the trade
			from = from.line.step(from.ply - 1)
		}
		taken := keep(r.deeds(topic{focus: []step{from}, who: eitherSide}), step.Captures)
		return len(taken) > 1 && every(men, func(m *token) bool {
			at := slices.IndexFunc(taken, func(s step) bool { return m.fits(s.Taken()) || m.fits(origin(from, s.Taken())) })
			if at >= 0 {
				taken = slices.Delete(taken, at, at+1)
			}
			return at >= 0
		})
	})
}

// leads tests "a piece up", "down two pawns", "ahead in material" and plain "ahead".
func (r *reader) leads(i int) bool {
	word, t := r.at(i), r.about(i)
	amount := r.at(i - 1)
	if !amount.isAny(manName, exchange, material) || amount.definite {
		amount = r.at(i + 1)
		if amount.is("by in on") {
			amount = r.at(i + 2)
		}
	}
	if !amount.isAny(manName, exchange, material) || amount.definite {
		if word.is("up down edge extra") || word.is("ahead behind") && !r.at(i-1).is("is are you're stay stays well far slightly clearly") {
			return r.vacuous(i)
		}
		return r.stand(t, word.term == ahead, slightEdge)
	}
	amount.used = true
	// The amount has been read as the subject; the side is the one named before it.
	for j := i - 1; j >= 0 && t.who == eitherSide; j-- {
		if r.at(j).isSide() {
			t.who = r.at(j).sides
		}
	}
	if t.who == eitherSide {
		t.who = only(r.Student)
	}
	if word.term == behind {
		t.who = t.who.other()
	}
	worth, slack := worthOf(amount)
	for _, p := range r.price(i) {
		paid, _ := worthOf(p)
		worth -= paid
	}
	isAmount := func(lead int) bool {
		return lead > 0 && (amount.term == material || lead >= worth-slack && lead <= worth+slack)
	}
	side := rules.White
	if !t.who.has(side) {
		side = rules.Black
	}
	// "A bishop down" is also said of what a line loses, whatever the balance was before.
	if slices.ContainsFunc(t.focus, func(s step) bool {
		return r.yields(s, side, []*token{amount}, r.price(i)) && isAmount(r.profit(s.line, side))
	}) {
		return true
	}
	ends := []*rules.Position{r.Position}
	if t.focus == nil && r.last != nil {
		t.focus = r.last
	} else if t.focus != nil {
		ends = nil
	}
	for _, s := range t.focus {
		ends = append(ends, s.line.Moves.End())
	}
	return slices.ContainsFunc(ends, func(p *rules.Position) bool {
		kind := amount.kind
		return isAmount(motif.Balance(p, side)) && (kind <= rules.Pawn || p.Pieces(side, kind).Count() > p.Pieces(side.Other(), kind).Count())
	})
}

// worthOf returns what an amount of material is worth in pawns, and how far off a count may be and
// still go by that name.
func worthOf(t *token) (worth, slack int) {
	n := max(1, int(t.number))
	switch {
	case t.term == exchange:
		return rules.Rook.Value() - rules.Knight.Value(), 1
	case t.kind == rules.Pawn:
		return n, 0
	case t.kind == rules.NoKind:
		return n * rules.Knight.Value(), 1
	}
	return n * t.kind.Value(), 1
}

// score returns the engine's verdict on a line for a side, with mate beyond any lead in centipawns.
func (l *Line) score(side rules.Color) int {
	score := l.Score.Centipawns
	if l.Score.Mate != 0 {
		score = l.Score.Mate * 100 * wonGame
	}
	if side != l.side() {
		return -score
	}
	return score
}

// outlook returns the lines by which the topic's standing is judged.
func (r *reader) outlook(t topic) []step {
	if t.focus != nil {
		return keep(t.focus, func(s step) bool { return s.line.analysed() })
	}
	return r.firstMoves(Best, Played)
}

// stand reports whether the topic's side is ahead, or behind, by a margin.
func (r *reader) stand(t topic, isAhead bool, margin int) bool {
	return slices.ContainsFunc(r.outlook(t), func(s step) bool {
		side := r.Student
		if t.who != eitherSide && !t.who.has(side) {
			side = side.Other()
		}
		if !isAhead {
			side = side.Other()
		}
		return s.line.score(side) >= margin
	})
}

func (r *reader) level(i int) bool {
	if r.at(i-1).term == material || r.at(i-2).term == material || r.at(i+1).term == material {
		return slices.ContainsFunc(r.scenes(r.topic), func(p *rules.Position) bool { return motif.Balance(p, rules.White) == 0 })
	}
	return slices.ContainsFunc(r.outlook(r.about(i)), func(s step) bool {
		return max(s.line.score(rules.White), s.line.score(rules.Black)) <= evenGame
	})
}
