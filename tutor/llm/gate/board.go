package gate

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// stands reports whether a man, square or file is one that the position or a move named so far shows.
func (r *reader) stands(i int) bool {
	t := r.at(i)
	if man := r.earlierMan(i); t.isAny(squareName, fileName) && !t.used && (r.at(i-1).is("on to") || r.at(i-1).is("the") && r.at(i-2).is("on to")) && man != nil && man.term == manName &&
		!slices.ContainsFunc(r.sentence[max(0, i-4):i], func(t token) bool { return t.endsClause() || t.term.isClaim() && !t.isAny(safe, loose) }) {
		t = &token{term: manName, kind: man.kind, sides: man.sides, squares: t.squares} // "tucks the king away on g1"
	}
	if t.term == manName && r.at(i-1).is("no") && r.at(i-2).is("has have") {
		return slices.ContainsFunc(r.scenes(r.topic), func(p *rules.Position) bool {
			return !slices.ContainsFunc(t.men(p), func(m motif.Piece) bool { return r.who.has(m.Color()) })
		})
	}
	if t.term == manName && !t.used && r.at(i-1).is("has have") {
		t.sides &= r.who
	}
	if t.term == manName && !t.used && r.direct && !r.qualifies(i) && r.at(i-1).term == plain && r.at(i+1).endsClause() &&
		!slices.ContainsFunc(r.focus, t.concerns) {
		return false // the move is said, by a verb unknown here, to do something to a man that it does not touch
	}
	if t.term != manName {
		return t.used || r.coach.uses(t) || slices.ContainsFunc(r.seen(), func(s step) bool {
			return t.squares&(s.From.Set()|s.To.Set()) != 0 || t.term == squareName && t.squares&s.After.AttacksFrom(s.To) != 0
		})
	}
	for _, p := range r.scenes(topic{}) {
		men := t.men(p)
		if n := len(men); n > 0 && (t.number == 0 || t.used && t.squares == anywhere || n == int(t.number)) {
			return true
		}
	}
	// A claim that has the man for its object has found it further along a line.
	return t.used && t.number == 0 && slices.ContainsFunc(r.all, func(s step) bool { return t.fits(s.Taken()) || t.fits(s.Moved()) })
}

// concerns reports whether a step bears on a man that the token may mean: one of the mover's own, or
// one that it takes or attacks.
func (t *token) concerns(s step) bool {
	return t.kind == rules.NoKind || t.fits(s.Taken()) || t.fits(s.Mover()) || slices.ContainsFunc(t.men(s.After), func(m motif.Piece) bool {
		return m.Color() == s.Side() && (t.sides != eitherSide || m.Kind() != rules.Queen) || s.After.AttacksFrom(s.To).Has(m.Square)
	})
}

// toMove tests "White to move" and "it is your turn".
func (r *reader) toMove(i int) bool {
	side := r.at(i - 1)
	if side.is("is") {
		side = r.at(i - 2)
	}
	if !side.isSide() || side.is("you") {
		return r.develops(i)
	}
	return side.sides.has(r.Position.Turn()) || r.uses(&token{term: after})
}

// patients returns the men that the verb at i is done to, wherever the sentence puts them.
func (r *reader) patients(i int) []*token {
	if r.passive(i) {
		if man := r.earlierMan(i); man != nil {
			return []*token{man}
		}
		return nil
	}
	objects := r.objects(i)
	switch {
	case objects != nil:
	case r.at(i + 1).is("it"):
		for j := i - 1; j >= 0 && objects == nil; j-- {
			if t := r.at(j); t.term == manName && t != r.actor && !r.at(j-1).is("with to by from of") {
				objects = append(objects, t)
			}
		}
	case r.at(i-1) == r.actor && r.at(i-2).term == pronoun && r.at(i-3).term == manName: // "a pawn that the knight defends"
		objects = append(objects, r.at(i-3))
	}
	return objects
}

// bears tests an attack or a defence.
func (r *reader) bears(i int) bool {
	patients := r.patients(i)
	if patients == nil {
		return r.vacuous(i)
	}
	t := r.about(i)
	if r.passive(i) {
		t.who = eitherSide // the man says whose it is
	}
	if r.at(i).term == defends && t.focus == nil && t.actor == nil && r.at(i-1).is("to must should") { // what needs defending is attacked
		return r.bearsOn(topic{who: t.who.other()}, patients, false)
	}
	if r.at(i - 1).is("nothing") { // it speaks of every man, once the move is made
		t.direct, t.actor, t.made = false, nil, true
		if patients[0].term == manName {
			t.who = eitherSide
		}
	}
	verb := r.at(i).term
	return verb != defends && r.bearsOn(t, patients, false) || verb != attacks && r.bearsOn(t, patients, true)
}

func (r *reader) bearsOn(t topic, patients []*token, friendly bool) bool {
	reaches := func(p *rules.Position, from rules.Squares, side rules.Color) bool {
		var reach rules.Squares
		for square := range from.All() {
			reach |= p.AttacksFrom(square)
		}
		return every(patients, func(patient *token) bool {
			switch patient.term {
			case squareName:
				return reach&patient.squares != 0
			case fileName:
				return from&(p.Pieces(side, rules.Rook)|p.Pieces(side, rules.Queen))&patient.squares != 0
			}
			n := len(keep(patient.men(p), func(m motif.Piece) bool { return reach.Has(m.Square) && (m.Color() == side) == friendly }))
			return n > 0 && (patient.number == 0 || n == int(patient.number))
		})
	}
	if t.direct {
		return slices.ContainsFunc(t.focus, func(s step) bool { return reaches(s.After, movers(s), s.Side()) })
	}
	for _, p := range r.scenes(t) {
		for _, side := range []rules.Color{rules.White, rules.Black} {
			from := p.Side(side)
			if t.actor != nil {
				from = 0
				for _, m := range t.actor.men(p) {
					from |= m.Square.Set() & p.Side(side)
				}
			}
			if t.who.has(side) && reaches(p, from, side) {
				return true
			}
		}
	}
	return false
}

// movers returns the men that a move brings to bear: those that it moves, and those that it uncovers on an enemy.
func movers(s step) rules.Squares {
	men := s.After.Side(s.Side()) &^ s.Before.Side(s.Side())
	for square := range (s.After.Side(s.Side()) &^ men).All() {
		if s.After.AttacksFrom(square)&^s.Before.AttacksFrom(square)&s.After.Side(s.Side().Other()) != 0 {
			men |= square.Set()
		}
	}
	return men
}

// deeds returns the moves in which the topic's subject may be doing something: the move itself if it is
// the subject, and otherwise that side's next ones.
func (r *reader) deeds(t topic) []step {
	if t.direct {
		return t.focus
	}
	var deeds []step
	for _, from := range r.moves(t) {
		for ply := from.ply; ply < min(from.ply+3, from.line.Moves.Len()); ply++ {
			s := from.line.step(ply)
			if t.who.has(s.Side()) && (t.actor == nil || t.actor.fits(s.Mover()) || t.actor.fits(s.Moved())) {
				deeds = append(deeds, s)
			}
		}
	}
	return deeds
}

// captures tests a capture, which then becomes the move under discussion.
func (r *reader) captures(i int) bool {
	patients, t := r.patients(i), r.about(i)
	if next := r.at(i + 1); patients == nil && (!t.direct && t.actor == nil || next.term == attacks || next.is("more time longer away over up")) {
		return r.vacuous(i)
	}
	takes := func(s step) bool {
		return s.Captures() && (t.actor == nil || t.actor.fits(s.Mover()) || t.actor.fits(s.Moved())) &&
			every(patients, func(p *token) bool { return p.term == material || p.fits(s.Taken()) && p.number <= 1 })
	}
	found := keep(r.deeds(t), takes)
	if found == nil && t.direct && r.at(i-1).is("then to") { // "Ne6+ checks and then takes the rook"
		t.direct = false
		found = keep(r.deeds(t), takes)
	}
	if found != nil && !r.negated(i) && !r.passive(i) {
		r.named = append(r.named, found...)
		r.discuss(found)
	}
	return found != nil
}

func (r *reader) checks(i int) bool {
	t := r.about(i)
	if r.at(i - 1).is("in") {
		return (t.actor == nil || t.actor.kind == rules.King) && slices.ContainsFunc(r.scenes(t), func(p *rules.Position) bool { return p.InCheck() && (t.direct || t.who.has(p.Turn())) })
	}
	objects := r.objects(i)
	return slices.ContainsFunc(r.deeds(t), func(s step) bool {
		return s.Checks() && every(objects, func(o *token) bool { return o.fits(s.EnemyKing()) || o.term == squareName && o.fits(s.Moved()) })
	})
}

// described returns the man that the adjective at i is said of, or nil.
func (r *reader) described(i int) *token {
	if r.at(i+1).term == manName {
		return r.at(i + 1)
	}
	return r.earlierMan(i)
}

// loose tests that a man is unguarded, or, if it is said to hang, that it can be taken with profit.
func (r *reader) loose(i int) bool {
	man, word := r.described(i), r.at(i)
	if man == nil {
		return r.vacuous(i)
	}
	return r.anyMan(man, func(p *rules.Position, m motif.Piece) bool {
		if word.is("hanging") || word.word == "en prise" {
			return motif.EnPrise(p, m.Square)
		}
		return motif.Loose(p, m.Square)
	})
}

func (r *reader) safe(i int) bool {
	man := r.described(i)
	switch {
	case man == nil && r.direct:
		return slices.ContainsFunc(r.focus, func(s step) bool { return !s.line.Grade.isError() })
	case man == nil:
		return r.vacuous(i)
	}
	// A man is safe if no line in question takes it or mates it.
	return !slices.ContainsFunc(r.moves(r.topic), func(s step) bool {
		if mater, ok := s.line.mater(); ok && man.kind == rules.King {
			return man.sides.has(mater.Other())
		}
		return slices.ContainsFunc(r.deeds(topic{focus: []step{s}, who: eitherSide}), func(d step) bool { return man.fits(d.Taken()) })
	})
}

// anyMan reports whether a man that the token may mean has a property, in a position under discussion.
func (r *reader) anyMan(man *token, has func(*rules.Position, motif.Piece) bool) bool {
	return slices.ContainsFunc(r.scenes(r.topic), func(p *rules.Position) bool {
		return slices.ContainsFunc(man.men(p), func(m motif.Piece) bool { return has(p, m) })
	})
}
