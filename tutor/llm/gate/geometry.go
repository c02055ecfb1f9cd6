package gate

import (
	"slices"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// menAfter returns the men that follow one of some words in the clause at i, as in "from the rook".
func (r *reader) menAfter(i int, words string) []*token {
	for j := i + 1; !r.at(j).endsClause(); j++ {
		if r.at(j).is(words) {
			return r.objects(j)
		}
	}
	return nil
}

// shields tests that a man stands between a friend and an enemy bishop, rook or queen.
func (r *reader) shields(i int) bool {
	patients, enemies := r.patients(i), r.menAfter(i, "from against")
	t := r.about(i)
	if len(patients) == 2 && strings.HasSuffix(r.at(i).word, "between") {
		return r.blocks(t, patients[0], patients[1:]) || r.blocks(t, patients[1], patients[:1])
	}
	if len(patients) != 1 || r.negated(i) {
		return r.negated(i) // it cannot be tested, and so fails
	}
	return r.blocks(t, patients[0], enemies)
}

// blocks reports whether the topic's man is all that keeps an enemy from a friend of its own.
func (r *reader) blocks(t topic, ward *token, enemies []*token) bool {
	return slices.ContainsFunc(r.scenes(t), func(p *rules.Position) bool {
		return slices.ContainsFunc(motif.Pieces(p, p.Occupied()), func(shield motif.Piece) bool {
			if t.actor != nil && !t.actor.fits(shield) || t.direct && !slices.ContainsFunc(t.focus, func(s step) bool { return s.Moved() == shield }) {
				return false
			}
			return slices.ContainsFunc(motif.Pieces(p, p.Attackers(shield.Square, shield.Color().Other())), func(enemy motif.Piece) bool {
				if !enemy.Slides() || !every(enemies, func(e *token) bool { return e.fits(enemy) }) {
					return false
				}
				friend := motif.Behind(p, enemy.Square, shield.Square)
				return ward.fits(friend) && friend.Color() == shield.Color()
			})
		})
	})
}

// exposes tests that a move lets an enemy attack a man of the mover's that it did not attack before.
func (r *reader) exposes(i int) bool {
	patients, enemies := r.patients(i), r.menAfter(i, "to")
	steps := r.focus
	if steps == nil {
		steps = r.own
	}
	return len(patients) == 1 && slices.ContainsFunc(steps, func(s step) bool {
		return slices.ContainsFunc(patients[0].men(s.After), func(m motif.Piece) bool {
			fresh := s.After.Attackers(m.Square, s.Side().Other()) &^ s.Before.Attackers(m.Square, s.Side().Other())
			return m.Color() == s.Side() && slices.ContainsFunc(motif.Pieces(s.After, fresh), func(enemy motif.Piece) bool {
				return every(enemies, func(e *token) bool { return e.fits(enemy) })
			})
		})
	})
}

// airs tests that a pawn's move gives its king a square to escape to.
func (r *reader) airs(i int) bool {
	king := r.earlierMan(i)
	if after := r.menAfter(i, "for to"); after != nil {
		king = after[0]
	}
	if r.focus == nil {
		return r.negated(i) // it cannot be tested, and so fails
	}
	if king != nil {
		king.used = true
	}
	return slices.ContainsFunc(r.focus, func(s step) bool {
		home := motif.Pieces(s.After, s.After.Pieces(s.Side(), rules.King))[0]
		return s.Mover().Kind() == rules.Pawn && s.After.AttacksFrom(home.Square).Has(s.From) && (king == nil || king.fits(home))
	})
}

// boxed tests that a king has at most two empty squares beside it, and at least two of the friends named.
func (r *reader) boxed(i int) bool {
	king, walls := r.earlierMan(i), r.menAfter(i, "by")
	if walls == nil {
		walls = r.objects(i)
	}
	return king != nil && king.kind == rules.King && r.anyMan(king, func(p *rules.Position, m motif.Piece) bool {
		around := p.AttacksFrom(m.Square)
		friends := motif.Pieces(p, around&p.Side(m.Color()))
		return (around&^p.Occupied()).Count() <= 2 && every(walls, func(w *token) bool {
			return len(keep(friends, w.fits)) >= 2 || w.kind == rules.NoKind && len(friends) >= 2
		})
	})
}

// aligned tests that two men share a rank, a file or a diagonal, with nothing between them.
func (r *reader) aligned(i int) bool {
	men := r.objects(i)
	if men == nil {
		men = r.menAfter(i, "with")
	}
	for j := i - 1; len(men) < 2 && !r.at(j).isAny(pause, contrast); j-- {
		if t := r.at(j); t.term == manName {
			t.used, men = true, append(men, t)
		}
	}
	if len(men) != 2 {
		return r.negated(i) // it cannot be tested, and so fails
	}
	return r.anyMan(men[0], func(p *rules.Position, a motif.Piece) bool {
		return slices.ContainsFunc(men[1].men(p), func(b motif.Piece) bool {
			line := lineOf(a.Square, b.Square)
			pair := a.Square.Set() | b.Square.Set()
			if r.direct && !slices.ContainsFunc(r.focus, func(s step) bool { return (s.To.Set()|s.After.AttacksFrom(s.To))&pair != 0 }) {
				return false // the move has nothing to do with them
			}
			named := !strings.Contains(r.at(i).word, "line")
			return line != "" && rules.Between(a.Square, b.Square)&p.Occupied() == 0 && (!named || strings.HasSuffix(r.at(i).word, line))
		})
	})
}

// lineOf names the kind of line that joins two squares, or returns "".
func lineOf(a, b rules.Square) string {
	switch files, ranks := a.File()-b.File(), a.Rank()-b.Rank(); {
	case a == b:
		return ""
	case files == 0:
		return "file"
	case ranks == 0:
		return "rank"
	case files == ranks, files == -ranks:
		return "diagonal"
	}
	return ""
}
