package gate

import (
	"slices"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// tactic tests a motif: its kind, its side, the move that makes it, the man that does it and its targets.
func (r *reader) tactic(i int) bool {
	word, patients, t := r.at(i), r.patients(i), r.about(i)
	if r.qualifies(i - 1) {
		t.actor = r.at(i - 1)
	}
	if r.at(i-2).is("to") && r.uses(&token{term: loses}) { // "loses the queen to a pin"
		t.who, t.direct = t.who.other(), false
	}
	adjective := strings.HasSuffix(word.word, "ed") && patients != nil && r.at(i+1) == patients[0] && !t.direct && t.actor == nil
	if adjective || word.is("pinned trapped") && r.at(i-1).term.isClaim() {
		t = topic{who: eitherSide}
	}
	behind := r.menAfter(i, "to against into")                                                          // "to the king", "to a queen"
	if word.is("pin") && patients == nil && r.at(i-1).is("the") && r.at(i-2).is("of breaks breaking") { // one that stood before the move
		return r.pinsOnBoard(topic{who: t.who.other()}, []*token{{term: squareName, sides: eitherSide, squares: anywhere}}, behind)
	}
	if word.motif == motif.Pin && r.pinsOnBoard(t, patients, behind) {
		return true
	}
	// "Ne6+ forks" and "Ne6+ is a fork" say that this very move does it; "wins by a fork" does not.
	immediate := t.direct && (r.at(i-1).term == moveName || r.at(i-1).endsClause() || r.at(i-2).is("is was"))
	for l := range r.Lines {
		line := &r.Lines[l]
		for _, m := range line.Motifs {
			made := line.step(m.Ply)
			if m.Kind != word.motif || !t.who.has(line.side()) || slices.ContainsFunc(t.stopped, made.follows) {
				continue
			}
			inLine := t.focus == nil || slices.ContainsFunc(t.focus, func(s step) bool {
				// Some motifs are complete only when they pay off, and are credited to the move before.
				return s.same(made) || made.follows(s) && (!immediate || m.Kind != motif.Fork && m.Kind != motif.Promotion) ||
					!immediate && s.line == line && s.ply <= m.Payoff
			})
			if inLine && casts(m, made, t.actor, patients, behind) {
				return true
			}
		}
	}
	return false
}

// casts reports whether the men that a reply names have those parts in a motif.
func casts(m motif.Motif, made step, actor *token, patients, behind []*token) bool {
	victims := append([]motif.Piece{m.Pivot}, m.Targets...)
	switch m.Kind {
	case motif.Sacrifice, motif.Promotion:
		victims = append(victims, m.Actor)
	case motif.Pin:
		victims = victims[:1]
	}
	if actor != nil && !actor.fits(m.Actor) && !actor.fits(made.Mover()) && !actor.fits(made.Moved()) {
		return false
	}
	for _, p := range patients {
		at := slices.IndexFunc(victims, p.fits)
		switch {
		case p.term == squareName && (p.fits(made.Moved()) || p.fits(m.Actor)): // "a fork on e6"
		case at < 0 && m.Kind == motif.Pin && len(patients) == 2 && p == patients[1] && slices.ContainsFunc(m.Targets, p.fits):
		case at < 0, p.number > 0 && len(keep(victims, p.fits)) != int(p.number):
			return false
		default:
			victims = slices.Delete(victims, at, at+1)
		}
	}
	return every(behind, func(b *token) bool {
		return slices.ContainsFunc(m.Targets, b.fits) || m.Kind != motif.Pin && (b.fits(m.Pivot) || b.term == squareName && b.squares.Has(made.To))
	})
}

// pinsOnBoard reports whether the pin described stands on the board, whether or not a line exploits it.
func (r *reader) pinsOnBoard(t topic, patients, behind []*token) bool {
	if len(patients) != 1 {
		return false
	}
	return slices.ContainsFunc(r.scenes(t), func(p *rules.Position) bool {
		return slices.ContainsFunc(patients[0].men(p), func(m motif.Piece) bool {
			pinner, shielded := motif.Pinner(p, m.Square)
			return !pinner.IsZero() && t.who.has(pinner.Color()) && (t.actor == nil || t.actor.fits(pinner)) &&
				(!t.direct || slices.ContainsFunc(t.focus, func(s step) bool { return s.Moved() == pinner })) &&
				every(behind, func(b *token) bool { return b.fits(shielded) })
		})
	})
}

// mateLength returns the number of moves in which the mate at i is said to come, or 0.
func (r *reader) mateLength(i int) int {
	if n := r.at(i - 2); n.term == numeral && r.at(i-1).is("move") {
		return int(n.number)
	}
	for j := i + 1; !r.at(j).endsClause(); j++ {
		switch t := r.at(j); {
		case t.term == numeral && (r.at(j-1).is("in within just only") || j == i+1):
			t.used = true
			return int(t.number)
		case t.is("next immediately") || t.word == "at once":
			return 1
		}
	}
	return 0
}

// mates tests a mate: who gives it, after which move, in how many moves, where and with what.
func (r *reader) mates(i int) bool {
	t, length, objects := r.about(i), r.mateLength(i), r.objects(i)
	if r.at(i+1).is("for") && r.at(i+2).isSide() {
		t.who = r.at(i + 2).sides
	}
	if r.passive(i) && r.direct { // "Nf6 gets you mated"
		t.who = r.who.other()
	}
	if r.at(i-1).is("to") && r.at(i-2).is("leads led lead") && length > 0 {
		t.who = eitherSide
	}
	immediate := t.direct && length == 0 && (r.at(i-1).is("is was delivers gives it's that's") || r.at(i).is("checkmates mates") && r.at(i+1).term == pause)
	return slices.ContainsFunc(r.moves(t), func(s step) bool {
		mater, ok := s.line.mater()
		if !ok || !t.who.has(mater) || immediate && !s.After.IsCheckmate() {
			return r.threatensMate(i, s, t)
		}
		if slices.ContainsFunc(t.stopped, func(stop step) bool { by, ok := stop.line.mater(); return ok && by == mater }) {
			return false
		}
		// The count may start at the move named, or at the head of its line.
		total := max(s.line.Score.Mate, -s.line.Score.Mate)
		left := total - s.ply/2
		if mater == s.line.side() {
			left = total - (s.ply+1)/2
		}
		if length != 0 && length != left && (length != total || t.direct) {
			return false
		}
		end := s.line.step(s.line.Moves.Len() - 1)
		return (t.actor == nil || t.actor.fits(end.Mover()) || t.actor.fits(end.Moved())) &&
			every(objects, func(o *token) bool { return o.fits(end.EnemyKing()) || o.term == squareName && o.squares.Has(end.To) })
	})
}

// threatensMate reports whether the words are "threatens mate", and the move would mate next if it were let.
func (r *reader) threatensMate(i int, s step, t topic) bool {
	p := s.After.Pass()
	if r.at(i-1).term != threatens || t.focus == nil || !t.who.has(s.Side()) || p == nil || r.mateLength(i) > 1 {
		return false
	}
	return slices.ContainsFunc(p.Moves(), func(m rules.Move) bool {
		return p.Play(m).IsCheckmate() && every(r.objects(i), func(o *token) bool { return o.squares == m.To.Set() })
	})
}

func (r *reader) stalemates(i int) bool {
	return slices.ContainsFunc(r.moves(r.about(i)), func(s step) bool { return s.line.Moves.End().Ending() == rules.Stalemate })
}
