package gate

import (
	"slices"
	"strings"

	"kibitz/engine/rules"
)

// harmless holds the words that cannot say what a man does to another, or what becomes of it. The list is
// closed: English has more verbs for attacking and guarding than any lexicon could hold.
var harmless = strings.Fields(`a an the this that these those its it itself they them there here now still already currently also too
	just simply really very quite rather more less most much even again first later soon early quickly right away always often usually
	is are was were be been being has have had do does did can could will would should must may might need needs needed want wants
	to of in on at by with for from into onto out off over back forward toward towards about both all any some each every such own other another
	what why how who whose there's here's let's i i'd please sorry unfortunately sadly luckily actually
	play plays playing move go goes going went gone come comes came make makes making made use uses using try tries keep keeps keeping
	kept leave leaves leaving left stay stays sit sits sitting stand stands standing start starts help helps prepare prepares preparing
	tuck tucks tucking improve improves improving centralise centralises centralize centralizes connect connects connecting open opens opening
	find finds found spot think look remember note mind forget forgot means shows
	force forces forcing forced step steps stepping aside give gives giving looks like seems notice
	active actively passive useful natural quiet calm simple easy important key main big small new ready well nicely safely
	centre center central game position board side kingside queenside development safety activity space time tempo
	idea plan point problem trouble reason lesson choice option way chance square squares home`)

// clause returns the bounds of the clause that holds the token at i.
func (s sentence) clause(i int) (first, end int) {
	for first = i; !s.at(first - 1).endsClause(); {
		first--
	}
	for end = i + 1; !s.at(end).endsClause(); {
		end++
	}
	return first, end
}

func (t token) isUnknown() bool {
	_, listed := lexicon[t.word]
	return t.term == plain && !listed && !slices.Contains(harmless, t.word)
}

// untested reports whether the man, square or colour at i is spoken of in words that no test has read. Ask
// once the whole sentence has been tested. A man that no claim is about may only be mentioned: alone in its
// clause, among harmless words.
func (r *reader) untested(i int) bool {
	first, end := r.clause(i)
	clause, unknown := r.sentence[first:end], slices.ContainsFunc(r.sentence[first:end], token.isUnknown)
	switch t := r.at(i); {
	case t.used:
		return false
	case t.isAny(white, black):
		return unknown && !slices.ContainsFunc(clause, func(t token) bool { return t.term.isClaim() || t.term == moveName })
	case !t.isAny(manName, squareName, fileName), r.qualifies(i), r.isSubject(i):
		return false
	case t.term != manName || t.kind == rules.NoKind && !t.definite:
		return unknown
	}
	return unknown || len(keep(clause, func(t token) bool { return t.term == manName })) > 1 ||
		slices.ContainsFunc(r.sentence[first:i], func(t token) bool { return t.isAny(attacks, defends, captures, wins, loses, tactic) })
}

// isSubject reports whether the man at i is what a claim is made of, and not the object of an unknown verb.
func (r *reader) isSubject(i int) bool {
	before := i - 1
	for r.at(before).isAny(loose, tactic) || r.at(before).is("of on at to from for with") {
		before--
	}
	if r.at(before).isUnknown() && !r.at(before-1).endsClause() || r.at(before).isUnknown() && !strings.HasSuffix(r.at(before).word, "ly") {
		return false
	}
	if r.at(i-1).term == loose {
		return true
	}
	for j := i + 1; !r.at(j).endsClause() && r.at(j).term != manName; j++ {
		if t := r.at(j); t.term.isClaim() && !t.isAny(ahead, behind) {
			return true
		}
	}
	return false
}

// withFirstSubject returns a sentence such as "your knight and bishop attack f7" with the second man left
// out, or nil if it has no such pair. A claim is tested only for the man nearest to it.
func (s sentence) withFirstSubject() sentence {
	if s.uses(&token{term: aligned}) {
		return nil
	}
	for i, t := range s {
		starts := s.at(i-1).endsClause() && s.at(i-2).term != manName || s.at(i-1).is("that")
		if starts && t.term == manName && s.at(i+1).term == and && s.at(i+2).term == manName {
			return slices.Concat(s[:i+1], s[i+3:])
		}
	}
	return nil
}
