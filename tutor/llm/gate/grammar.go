package gate

import (
	"slices"
	"strings"
)

// qualifies reports whether the man at i only qualifies the next word, as in "a knight fork" and "a piece down".
func (r *reader) qualifies(i int) bool {
	next := r.at(i + 1)
	return r.at(i).term == manName && (next.is("fork pin skewer sacrifice promotion") || !r.at(i).definite && next.isAny(ahead, behind))
}

// negated reports whether a "not" governs the term at i.
func (r *reader) negated(i int) bool {
	for j := i - 1; !r.at(j).endsClause(); j-- {
		switch t := r.at(j); {
		case t.term == not:
			return true
		case t.term.isClaim(), t.isAny(stops, misses, moveName):
			return false
		}
	}
	return false
}

// vacuous is the answer of a test for words that turn out to claim nothing, negated or not. The men
// after them are then still to be accounted for.
func (r *reader) vacuous(i int) bool {
	for j := i + 1; !r.at(j).endsClause(); j++ {
		if t := r.at(j); t.term == manName {
			t.used = false
		}
	}
	return !r.negated(i)
}

// passive reports whether the verb at i is said of the man before it, as in "the queen is pinned".
func (r *reader) passive(i int) bool {
	t := r.at(i)
	if t.is("fall falls") || t.word == "under attack" || t.is("hangs") && r.actor != nil {
		return true
	}
	participle := strings.HasSuffix(strings.TrimSuffix(t.word, " up"), "ed") || t.is("taken lost won hit held")
	return participle && (r.at(i+1).is("by") || slices.ContainsFunc(r.sentence[max(0, i-3):i], func(t token) bool {
		return t.is("is are was were be been get gets got getting isn't wasn't you're leaves left stays remains")
	}))
}

// objects returns the men and squares that the claim at i is aimed at, and marks them as used.
func (r *reader) objects(i int) []*token {
	var found []*token
	for j := i + 1; ; j++ {
		switch t := r.at(j); {
		case t.isAny(manName, squareName, fileName, material, exchange):
			if next := r.at(j + 1); found != nil && (next.term.isClaim() && !next.is("winning") || next.is("is was can will must has")) {
				return found // the subject of the next clause
			}
			t.used, found = true, append(found, t)
		case found == nil && t.is("you"):
			t.used = true
		case found == nil && (t.is("on of against both the a an some back off at between more all also just") || t.isAny(loose) || t.is("pinned trapped")):
		case found != nil && (t.term == and || t.word == "," || t.is("the also square squares")):
		default:
			return found
		}
	}
}

// earlierMan returns the nearest man before i in the sentence, or nil.
func (r *reader) earlierMan(i int) *token {
	for j := i - 1; j >= 0; j-- {
		if t := r.at(j); t.isAny(manName, squareName) {
			return t
		}
	}
	return nil
}

// about returns the topic of the claim at i, which may be named after it: "you win the queen with Bxa5".
func (r *reader) about(i int) topic {
	t := r.topic
	if r.passive(i) {
		t.actor, t.who, t.direct = nil, t.who.other(), false
	}
	for j := i + 1; j == i+1 || !r.at(j-1).endsClause(); j++ {
		switch next, before := r.at(j), r.at(j-1); {
		case next.term == moveName && (j == i+1 || before.is("with by after to via is was playing") || before.is(": (") && !t.direct):
			t.focus, t.direct = next.steps, false
			return t
		case next.term == manName && before.is("by with from") && !next.used:
			next.used, t.actor = true, next
		}
	}
	return t
}
