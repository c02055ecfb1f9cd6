package gate

import (
	"slices"
)

// advisable reports whether the move at i may be urged or warned against as it is.
func (r *reader) advisable(i int) bool {
	t, j := r.at(i), i-1
	for r.at(j).is("play playing played move the") {
		j--
	}
	switch before := r.at(j); {
	case before.is("avoid don't never shouldn't"), before.word == "instead of" && r.own != nil, before.is("not") && r.at(j-1).is("do should"):
		return !slices.ContainsFunc(t.steps, func(s step) bool { return s.ply == 0 && s.line.Role == Best && !slices.ContainsFunc(r.own, s.same) })
	case before.word == "should have", before.is("should must"), before.is("to") && r.at(j-1).is("need needed have had want"),
		before.term == misses && before.is("miss missed misses"), len(r.sentence) == 1 && r.own == nil:
		return !slices.ContainsFunc(t.steps, step.isError)
	}
	return true
}

// excuses reports whether the word at i gives a move a virtue or a fault that its grade denies: an
// error that "stops" something unnamed, or a best move that "misses" something.
func (r *reader) excuses(i int) bool {
	return r.direct && !r.negated(i) && slices.ContainsFunc(r.focus, func(s step) bool {
		if r.at(i).term == misses {
			return s.ply == 0 && s.line.Role == Best && !r.at(i).is("see sees")
		}
		return s.isError() && !r.at(i+1).isAny(moveName, mates)
	})
}

// findsFault reports whether a token may be part of saying that a move is an error.
func (t token) findsFault() bool {
	return t.isAny(bad, worse, inaccuracy, blunder, loses, allows, misses, behind, not, stops, contrast, after, stalemates, loose, better, played, numeral) ||
		slices.ContainsFunc(t.steps, func(s step) bool { return s.line.Role == Refutation })
}

// judgedMove returns the index of the move that the judgement at i is passed on, or -1 if the clause names none.
func (r *reader) judgedMove(i int) int {
	earlier, later := i-1, i+1
	for !r.at(earlier).endsClause() && r.at(earlier).term != moveName {
		earlier--
	}
	for !r.at(later).endsClause() && r.at(later).term != moveName {
		later++
	}
	hasEarlier := r.at(earlier).term == moveName
	if !hasEarlier && r.at(later).is(": ,") && r.focus == nil {
		later++
	}
	switch {
	case r.at(later).term == moveName && (!hasEarlier || r.at(later-1).is("is was be")):
		return later
	case hasEarlier:
		return earlier
	}
	return -1
}

// judged tests a word that gives a move its role: best, good, a blunder, played.
func (r *reader) judged(i int) bool {
	word, at := r.at(i), r.judgedMove(i)
	steps := r.at(at).steps
	switch {
	case word.term == worse && r.at(i-1).is("position things") && r.focus != nil: // "makes your position worse"
		steps = r.focus
	case word.isAny(better, worse) && at < 0 && !r.direct && r.who != eitherSide && r.at(i+1).word != "move":
		return r.stand(r.about(i), word.term == better, slightEdge)
	case at < 0 && r.at(i+1).isAny(manName, squareName, develops, captures):
		return r.vacuous(i)
	case at < 0 && r.direct:
		steps = r.focus
	case at < 0 && word.isAny(bad, inaccuracy, blunder) && r.own != nil:
		steps = r.own
	case at < 0:
		return r.vacuous(i)
	}
	// A move further down a line is the engine's choice there, but only if the reply says where.
	earlier, _ := r.predecessor(at)
	placed := earlier != nil || r.mover(at) == only(r.Position.Turn().Other()) ||
		slices.ContainsFunc(r.sentence, func(t token) bool { return t.term == sequel })
	if word.isAny(better, worse) && r.at(i+1).is("than") && r.at(i+2).term == moveName {
		return r.outranks(steps, r.at(i+2).steps, word.term == better)
	}
	// "Nf3 and Bc4 are both good" judges each of them.
	for j := at; !placed && r.at(j-1).is("and or ,") && r.at(j-2).term == moveName && at < i && r.at(at+1).is("are were"); j -= 2 {
		if !slices.ContainsFunc(r.at(j-2).steps, func(s step) bool { return r.deserves(s, word, false) }) {
			return false
		}
	}
	for j := at; !placed && at > i && r.at(j+1).is("or and") && r.at(j+2).term == moveName && r.at(j+3).endsClause(); j += 2 {
		if !slices.ContainsFunc(r.at(j+2).steps, func(s step) bool { return r.deserves(s, word, false) }) {
			return false
		}
	}
	return slices.ContainsFunc(steps, func(s step) bool { return r.deserves(s, word, placed) })
}

func (r *reader) deserves(s step, word *token, placed bool) bool {
	if word.term == onlyMove {
		return len(s.Before.Moves()) == 1 || word.word != "only legal move" && r.coach.uses(word)
	}
	if s.line.Role == Previous {
		return word.term == played
	}
	if s.ply > 0 || s.line.Role == Refutation || s.line.Role == Threat {
		return placed && word.isAny(best, good, played)
	}
	grade := s.line.Grade
	switch word.term {
	case best:
		return slices.ContainsFunc(r.firstMoves(Best), func(b step) bool { return b.same(s) || grade == Sound && b.line.Score == s.line.Score })
	case good, better:
		return grade == Sound
	case bad:
		return grade.isError()
	case worse:
		return s.line.Role != Best && grade != Sound
	case inaccuracy:
		return grade == Inaccuracy
	case blunder:
		return grade == Blunder
	}
	return s.line.Role == Played || r.uses(&token{term: unreal}) && grade == Sound ||
		r.uses(&token{term: after}) || r.uses(&token{term: numeral})
}

// outranks reports whether one move is better, or worse, than another.
func (r *reader) outranks(a, b []step, wantBetter bool) bool {
	if !wantBetter {
		a, b = b, a
	}
	rank := func(steps []step) int {
		highest := 0
		for _, s := range keep(steps, func(s step) bool { return s.ply == 0 }) {
			highest = max(highest, 1+slices.Index([]Grade{Blunder, Mistake, Inaccuracy, Sound}, s.line.Grade))
			if s.line.Role == Best {
				return 5
			}
		}
		return highest
	}
	return rank(a) > rank(b)
}

// threatens tests a threat. One to mate or to win something is left to the claim that follows.
func (r *reader) threatens(i int) bool {
	if objects := r.objects(i); objects != nil {
		return r.bearsOn(r.about(i), objects, false)
	}
	if r.at(i+1).is("to") && r.at(i+2).term == manName {
		return r.bearsOn(topic{who: eitherSide}, r.objects(i+1), false)
	}
	isThreat := func(s step) bool { return s.line.Role == Threat || s.line.Role == Refutation }
	if at := r.judgedMove(i); at > i || at >= 0 && r.at(i).is("threat threatened") && r.at(at+1).is("is was") {
		return slices.ContainsFunc(r.at(at).steps, func(s step) bool {
			return isThreat(s) && s.Side() == s.line.side() || s.line.Role == Previous && r.at(i+1).is("that of from") || r.direct && s.ply > 0 && r.who.has(s.Side())
		})
	}
	if r.negated(i) {
		return slices.ContainsFunc(r.all, func(s step) bool { return s.line.Role == Threat && r.who.has(s.Side()) })
	}
	r.direct = false
	return true
}
