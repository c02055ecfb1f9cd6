package gate

import (
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// resolve finds where the move at i stands in the lines, and reports whether it does.
func (r *reader) resolve(i int) bool {
	t := r.at(i)
	who := r.mover(i)
	t.steps = keep(r.all, func(s step) bool {
		// A later move of a line means nothing until the reply has entered that line, or says whose answer it is.
		entered := s.ply == 0 || s.ply == 1 && who != eitherSide || slices.ContainsFunc(r.named, s.follows) ||
			slices.ContainsFunc(r.own, func(own step) bool { return own.isError() && s.follows(own) })
		return who.has(s.Side()) && t.names(s) && entered
	})
	if earlier, adjacent := r.predecessor(i); earlier != nil && !slices.ContainsFunc(t.steps, func(s step) bool {
		return t.to != 0 && slices.ContainsFunc(earlier.steps, s.same) // said again in words
	}) {
		t.steps = keep(t.steps, func(s step) bool {
			return slices.ContainsFunc(earlier.steps, func(e step) bool {
				return s.Before.Key() == e.After.Key() || !adjacent && (s.follows(e) || s.line.Role == Threat && s.Side() == e.Side())
			})
		})
	} else if slices.ContainsFunc(t.steps, func(s step) bool { return s.ply == 0 }) {
		// Named on its own, it is the move on offer now, and not its namesake further on.
		t.steps = keep(t.steps, func(s step) bool { return s.ply <= 1 })
	}
	r.named = append(r.named, keep(t.steps, func(s step) bool { return s.line.Role != Previous })...)
	if t.steps != nil && every(t.steps, step.isError) {
		r.namedError = t.text
	}
	return t.steps != nil
}

// names reports whether a move in notation or in words, with all its signs, is this step.
func (t *token) names(s step) bool {
	if t.to != 0 {
		return t.to.Has(s.To) && t.fits(s.Mover()) && (!strings.HasPrefix(t.word, "castl") || s.Before.IsCastling(s.Move))
	}
	if m, err := s.Before.ParseMove(t.text); err != nil || m != s.Move {
		return false
	}
	return (t.prefix == "" || t.prefix == s.Before.NumberPrefix() || t.prefix == "..." && s.Side() == rules.Black) &&
		(strings.IndexAny(t.text, "NBRQK") != 0 || t.text[0] == s.Mover().Kind().Letter()) &&
		(!strings.Contains(t.word, "x") || s.Captures()) &&
		(!strings.Contains(t.word, "+") || s.Checks()) &&
		(!strings.Contains(t.word, "#") || s.After.IsCheckmate())
}

// mover returns who is said to make the move at i, as in "Black replies Qxg5" and "Nf3 is best for White".
func (r *reader) mover(i int) sides {
	for j := i + 1; !r.at(j).endsClause() && r.at(j).term != moveName; j++ {
		if t := r.at(j); t.isAny(white, black) && (r.at(j-1).is("by is was") || r.at(j-1).is("for") && !r.at(j-2).isAny(bad, worse, loses)) {
			return t.sides
		}
	}
	for j := i - 1; !r.at(j).endsClause(); j-- {
		switch t := r.at(j); {
		case t.isSide():
			return t.sides
		case t.isAny(moveName, after, allows, stops, misses, loses, behind), t.is("to by about of") && !r.at(j-1).isAny(threatens):
			return eitherSide
		}
	}
	return eitherSide
}

// predecessor returns the move that the one at i is said to come after, and whether at once.
func (r *reader) predecessor(i int) (earlier *token, adjacent bool) {
	linked := false
	for j := i - 1; j >= 0; j-- {
		switch t := r.at(j); {
		case t.term == moveName:
			if j == i-1 && t.to == 0 && r.at(i).to == 0 {
				return t, true
			}
			if linked || slices.ContainsFunc(r.sentence[max(0, j-3):j], func(t token) bool { return t.term == after }) {
				return t, false
			}
			return nil, false
		case t.isAny(contrast, unreal, misses, better, stops), t.word == ";":
			return nil, false
		case t.isAny(sequel, allows):
			linked = true
		}
	}
	return nil, false
}

func comesAfter(later, earlier []step) bool {
	return slices.ContainsFunc(later, func(s step) bool { return slices.ContainsFunc(earlier, s.follows) })
}

// develops tests that a move said to move a man moves that man.
func (r *reader) develops(i int) bool {
	man := r.at(i + 1)
	switch {
	case man.term != manName && r.actor != nil && r.focus != nil && !r.negated(i): // "the king must move"
		return r.deeds(r.topic) != nil
	case man.term != manName:
		return r.vacuous(i)
	}
	man.used = true
	t := r.about(i)
	return slices.ContainsFunc(r.moves(t), func(s step) bool {
		saved := strings.HasPrefix(r.at(i).word, "sav") || strings.HasPrefix(r.at(i).word, "rescu")
		return (man.fits(s.Mover()) || man.fits(s.Moved()) || s.Before.IsCastling(s.Move) && man.kind == rules.Rook) &&
			(!saved || !s.line.Grade.isError())
	})
}
