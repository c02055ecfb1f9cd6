package gate

import (
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// Peer shares, in percent, that bear out "most players" and "few players".
const (
	mostPlayers = 40
	fewPlayers  = 25
)

// counted reports whether the numeral at i is a number of the facts, used for what it measures.
func (r *reader) counted(i int) bool {
	t, before, next := r.at(i), r.at(i-1), r.at(i+1)
	percent := t.percent || next.is("percent")
	switch {
	case t.word == "one" && !percent && !next.is("of in out time times game"):
		return true // a pronoun
	case next.is("move") && r.at(i+2).term == mates:
		return true // left to the mate
	case !percent && r.Rating != 0 && t.number == float64(r.Rating):
		return true
	case before.is("move") && !percent:
		return slices.ContainsFunc(r.seen(), func(s step) bool { return float64(s.Before.MoveNumber()) == t.number })
	}
	of := i + 2
	for r.at(of).is("of the your last") {
		of++
	}
	outOf := next.is("of out in") && r.at(of).term == numeral && !r.at(of).percent && !percent
	if outOf {
		r.at(of).used = true
	}
	return slices.ContainsFunc(r.Numbers, func(n Number) bool {
		if outOf && float64(n.Of) != r.at(of).number {
			return false
		}
		return float64(n.Value) == t.number && r.measures(i, n, percent) ||
			n.Of != 0 && float64(n.Of) == t.number && !outOf && next.is("chances positions opportunities")
	}) || r.quoted(i, outOf, r.at(of).number)
}

// quoted reports whether the coach's text or a lesson has a number that Numbers lacks, in the same words.
func (r *reader) quoted(i int, outOf bool, whole float64) bool {
	t := r.at(i)
	if slices.ContainsFunc(r.Numbers, func(n Number) bool { return float64(n.Value) == t.number && t.number > 2 }) {
		return false
	}
	source := r.coach
	if r.isGeneral() {
		source = r.teaching
	}
	for j := range source {
		if q := source.at(j); q.term == numeral && q.number == t.number && q.percent == t.percent &&
			(source.at(j+1).word == r.at(i+1).word || source.at(j-1).word == r.at(i-1).word) && (!outOf || source.at(j+2).number == whole) {
			return true
		}
	}
	return false
}

// measures reports whether the words round the numeral at i suit a number's unit and move.
func (r *reader) measures(i int, n Number, percent bool) bool {
	first, end := r.clause(i)
	clause := r.sentence[first:end]
	ofPeers := slices.ContainsFunc(clause, func(t token) bool { return t.is("players player peers people others") })
	moves := r.focus
	if at := slices.IndexFunc(r.sentence[i:end], func(t token) bool { return t.term == moveName }); at >= 0 {
		moves = r.at(i + at).steps
	} else if r.own != nil && strings.HasPrefix(r.at(end-1).word, "this") {
		moves = r.own
	} else if moves == nil && slices.ContainsFunc(clause, func(t token) bool { return t.term == pronoun }) {
		moves = r.last
	}
	ofMove := moves == nil || slices.ContainsFunc(moves, func(s step) bool { return s.ply == 0 && s.Move == n.Move })
	switch n.Unit {
	case Share:
		ofChance := slices.ContainsFunc(clause, func(t token) bool { return strings.Contains(t.word, "chance") })
		inverted := slices.ContainsFunc(r.sentence[i:end], func(t token) bool { return t.isAny(not, stops) || t.is("miss missed") })
		return percent && ofMove && !ofChance && !inverted
	case Chance:
		now := n.Move == rules.Move{}
		switch before := r.at(i - 1); {
		case !percent || ofPeers || slices.ContainsFunc(clause, func(t token) bool { return t.isSide() && !t.sides.has(r.Student) }):
			return false
		case before.is("from"):
			return now
		case before.is("to"):
			return !now && ofMove
		}
		return ofMove || now && !slices.ContainsFunc(moves, func(s step) bool { return s.line.Grade.isError() })
	case Points:
		return !ofPeers && ofMove && (r.at(i+1).is("points point percentage") || percent && (r.at(i-1).is("by") || r.at(i-1).term == loses))
	}
	return !percent && ofPeers == (n.Unit == Peers) && !r.at(i+1).is("moves points")
}

// common tests "most players" and "few players" against the peer shares.
func (r *reader) common(i int) bool {
	moves := r.at(r.judgedMove(i)).steps
	if moves == nil {
		moves = r.last
	}
	avoids := slices.ContainsFunc(r.sentence[i:], func(t token) bool { return t.isAny(not, stops) || t.is("miss overlook") })
	return slices.ContainsFunc(r.Numbers, func(n Number) bool {
		if n.Unit != Share || !slices.ContainsFunc(moves, func(s step) bool { return s.Move == n.Move }) {
			return false
		}
		share := n.Value
		if avoids {
			share = 100 - share
		}
		return r.at(i).term == popular && share >= mostPlayers || r.at(i).term == rare && share <= fewPlayers
	})
}
