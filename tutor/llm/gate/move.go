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
			slices.ContainsFunc(r.own, func(own step) bool { return own.line.Grade.isError() && s.follows(own) })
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
	r.named = append(r.named, t.steps...)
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
		(!strings.Contains("NBRQK", t.text[:1]) || t.text[0] == s.Mover().Kind().Letter()) &&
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

// advisable reports whether the move at i may be urged or warned against as it is.
func (r *reader) advisable(i int) bool {
	t, j := r.at(i), i-1
	for r.at(j).is("play playing played move the") {
		j--
	}
	isError := func(s step) bool { return s.ply == 0 && s.line.Grade.isError() }
	switch before := r.at(j); {
	case before.is("avoid don't never shouldn't"), before.word == "instead of" && r.own != nil, before.is("not") && r.at(j-1).is("do should"):
		return !slices.ContainsFunc(t.steps, func(s step) bool { return s.ply == 0 && s.line.Role == Best && !slices.ContainsFunc(r.own, s.same) })
	case before.word == "should have", before.is("should must"), before.is("to") && r.at(j-1).is("need needed have had want"),
		before.term == misses && before.is("miss missed misses"), len(r.sentence) == 1 && r.own == nil:
		return !slices.ContainsFunc(t.steps, isError)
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
		return s.ply == 0 && s.line.Grade.isError() && !r.at(i+1).isAny(moveName, mates)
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
	if s.ply > 0 || s.line.Role == Refutation || s.line.Role == Threat {
		return placed && word.isAny(best, good, played)
	}
	grade := s.line.Grade
	switch word.term {
	case best:
		return s.line.Role == Best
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
	isThreat := func(s step) bool { return s.line.Role == Threat || s.line.Role == Refutation }
	if at := r.judgedMove(i); at > i || at >= 0 && r.at(i).is("threat threatened") && r.at(at+1).is("is was") {
		return slices.ContainsFunc(r.at(at).steps, func(s step) bool {
			return isThreat(s) && s.Side() == s.line.side() || r.direct && s.ply > 0 && r.who.has(s.Side())
		})
	}
	if r.negated(i) {
		return slices.ContainsFunc(r.all, func(s step) bool { return s.line.Role == Threat && r.who.has(s.Side()) })
	}
	r.direct = false
	return true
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
