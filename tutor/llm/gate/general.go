package gate

import (
	"slices"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// advice holds the words with which a sentence of general advice starts.
const advice = "always remember next before when whenever look check ask keep try make practise practice scan in " +
	"to be get don't never each every take slow pause study work focus think count"

// isGeneral reports whether the sentence is about chess at large, and not about the position: a
// definition or a piece of advice that names no move, square or colour.
func (r *reader) isGeneral() bool {
	if r.Position == nil {
		return true
	}
	for i := range r.sentence {
		if r.isSpecific(i) {
			return false
		}
	}
	first := r.at(0)
	opening, _, _ := strings.Cut(first.word, " ")
	defines := first.is("a an") && r.at(1).isAny(tactic, loose, jargon, stalemates) || first.isAny(tactic, loose, jargon)
	return defines || slices.Contains(strings.Fields(advice), opening) && (!first.is("in next") || r.at(1).is("general future time a an"))
}

// isSpecific reports whether the token at i ties its sentence to the position, however that starts.
func (r *reader) isSpecific(i int) bool {
	t, next := r.at(i), r.at(i+1)
	conditional := r.at(0).is("when whenever before")
	switch {
	case t.isAny(moveName, squareName, white, black), t.is("here now this"), t.term == manName && t.squares != anywhere:
		return true
	case t.isAny(wins, loses):
		return next.kind != rules.NoKind && (next.definite || !r.at(0).is("a an"))
	case t.isAny(captures, tactic) && next.definite:
		return r.at(0).term != plain && !conditional
	case t.definite && t.kind != rules.NoKind && strings.HasSuffix(next.word, "s") && !conditional && // "remember that your rook guards the queen"
		slices.ContainsFunc(r.sentence[i+1:], func(u token) bool { return u.definite && u.kind != rules.NoKind }):
		return true
	case t.term == mates && next.is("in"):
		return true
	}
	states := t.is("you're") || t.is("is are have has") && (r.at(i-1).is("you there") || r.at(i-1).definite && r.at(i-1).kind != rules.NoKind)
	return states && !conditional && r.at(0).term != manName && !r.at(0).is("a an") && !r.uses(&token{term: after}) &&
		(next.term.isClaim() || r.at(i+2).term.isClaim())
}

// readGeneral checks a general sentence: it may use only the moves, men, motifs and numbers of the facts' own words.
func (r *reader) readGeneral() *Rejection {
	for i := range r.sentence {
		var reason Reason
		switch t := r.at(i); {
		case t.term == numeral && !t.used && !r.counted(i):
			reason = FalseNumber
		case t.term == manName && t.number > 2 && !slices.ContainsFunc(r.teaching, func(u token) bool { return u.number == t.number }):
			reason = FalseNumber
		case t.term == tactic && !r.teaching.uses(t) && !r.shows(t.motif):
			reason = FalseMotif
		case t.term == jargon && !r.teaching.uses(t):
			reason = Unsupported
		case t.term == mates && !r.teaching.uses(t) && !slices.ContainsFunc(r.Lines, func(l Line) bool { return l.Score.Mate != 0 }):
			reason = FalseMate
		case r.Position != nil:
		case t.term == moveName && !r.teaching.uses(t):
			reason = FalseMove
		case t.isAny(manName, squareName, white, black) && !r.teaching.uses(t):
			reason = FalsePiece
		case t.term == stalemates && !r.teaching.uses(t):
			reason = FalseMate
		case t.term == manName && r.at(i+1).term == tactic && !t.definite && r.Task == Name && !r.coach.uses(t):
			reason = FalseMotif
		}
		if reason != "" {
			return &Rejection{Reason: reason, Words: r.at(i).text}
		}
	}
	return nil
}

func (f Facts) shows(kind motif.Kind) bool {
	return slices.ContainsFunc(f.Lines, func(l Line) bool {
		return slices.ContainsFunc(l.Motifs, func(m motif.Motif) bool { return m.Kind == kind })
	})
}

// coached tests a term that the gate cannot check on the board: the coach must have used it.
func (r *reader) coached(i int) bool {
	t := r.at(i)
	if strings.HasPrefix(t.word, "draw") && r.stalemates(i) {
		return true
	}
	for j := i - 1; !r.at(j).endsClause(); j-- {
		if side := r.at(j); side.isAny(white, black) && !r.coach.uses(side) {
			return false
		}
	}
	return r.coach.uses(t) || r.negated(i) // a denial cannot be checked either, and so fails
}

// uses reports whether a text has a token of the same meaning.
func (s sentence) uses(t *token) bool {
	return t.term == manName && t.kind == rules.NoKind && t.squares == anywhere || slices.ContainsFunc(s, func(u token) bool {
		switch t.term {
		case manName:
			return u.kind == t.kind && (t.squares == anywhere || t.squares == u.squares)
		case squareName, fileName:
			return u.squares == t.squares || u.to == t.squares
		case moveName, jargon, onlyMove:
			return u.term == t.term && u.word == t.word && u.to == t.to
		case mates:
			return u.term == mates || u.motif == motif.BackRankMate || u.motif == motif.SmotheredMate
		}
		return u.term == t.term && u.motif == t.motif
	})
}
