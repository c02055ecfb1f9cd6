package gate

import (
	"slices"

	"kibitz/engine/rules"
)

// claim is how a term that asserts something is tested, and the reason given if it fails.
type claim struct {
	holds  func(r *reader, i int) bool
	reason Reason
}

var claims = map[term]claim{
	attacks:    {(*reader).bears, FalseRelation},
	defends:    {(*reader).bears, FalseRelation},
	watches:    {(*reader).bears, FalseRelation},
	shields:    {(*reader).shields, FalseRelation},
	exposes:    {(*reader).exposes, FalseRelation},
	airs:       {(*reader).airs, FalseRelation},
	boxed:      {(*reader).boxed, FalseRelation},
	aligned:    {(*reader).aligned, FalseRelation},
	captures:   {(*reader).captures, FalseRelation},
	checks:     {(*reader).checks, FalseRelation},
	loose:      {(*reader).loose, FalseRelation},
	safe:       {(*reader).safe, FalseRelation},
	develops:   {(*reader).develops, FalseMove},
	trades:     {(*reader).trades, FalseMaterial},
	wins:       {(*reader).gains, FalseMaterial},
	loses:      {(*reader).gains, FalseMaterial},
	ahead:      {(*reader).leads, FalseStanding},
	behind:     {(*reader).leads, FalseStanding},
	level:      {(*reader).level, FalseStanding},
	mates:      {(*reader).mates, FalseMate},
	stalemates: {(*reader).stalemates, FalseMate},
	tactic:     {(*reader).tactic, FalseMotif},
	threatens:  {(*reader).threatens, FalseRole},
	best:       {(*reader).judged, FalseRole},
	good:       {(*reader).judged, FalseRole},
	better:     {(*reader).judged, FalseRole},
	bad:        {(*reader).judged, FalseRole},
	worse:      {(*reader).judged, FalseRole},
	inaccuracy: {(*reader).judged, FalseRole},
	blunder:    {(*reader).judged, FalseRole},
	played:     {(*reader).judged, FalseRole},
	onlyMove:   {(*reader).judged, FalseRole},
	popular:    {(*reader).common, FalseNumber},
	rare:       {(*reader).common, FalseNumber},
	toMove:     {(*reader).toMove, FalsePiece},
	jargon:     {(*reader).coached, Unsupported},
}

// reader follows a reply from left to right, and keeps track of what it is talking about.
type reader struct {
	Facts
	all             []step
	own             []step   // the move played or asked about
	coach, teaching sentence // the words of the Text; and of the Text and the Lessons
	named           []step   // the moves named so far
	namedError      string   // an error among them, as it was written
	faulted         bool     // some fault has been found so far
	last            []step   // the move that a pronoun would mean

	sentence
	topic
}

// topic is what the current clause is about.
type topic struct {
	focus   []step // the move under discussion, or nil for the position as a whole
	who     sides  // who acts
	actor   *token // the man who acts, if one is named
	direct  bool   // the focus is itself the subject, as in "Ne6+ forks"
	made    bool   // only the position after the focus is meant
	stopped []step // the move that is said to prevent what follows
}

func newReader(f Facts) *reader {
	r := &reader{Facts: f, all: f.steps(), coach: parse(spelling.Replace(f.Text), f.Student)}
	if f.Position != nil {
		r.coach = append(r.coach, lex(spelling.Replace(f.Position.Opening().Name))...)
	}
	r.teaching = slices.Clone(r.coach)
	for _, lesson := range f.Lessons {
		r.teaching = append(r.teaching, parse(spelling.Replace(lesson.Title+" , "+lesson.Text), f.Student)...)
	}
	r.own = r.firstMoves(Played, Asked)
	r.last = r.own
	return r
}

func (r *reader) firstMoves(roles ...Role) []step {
	return keep(r.all, func(s step) bool { return s.ply == 0 && slices.Contains(roles, s.line.Role) })
}

// seen returns the moves that the student has in mind: their own, and those named so far.
func (r *reader) seen() []step { return slices.Concat(r.own, r.named) }

// read checks one sentence.
func (r *reader) read(s sentence) *Rejection {
	if first := s.withFirstSubject(); first != nil {
		if rejection := r.read(first); rejection != nil {
			return rejection
		}
	}
	r.sentence, r.topic = s, topic{who: eitherSide}
	if r.isGeneral() {
		return r.readGeneral()
	}
	for i := range r.sentence {
		if t := r.at(i); t.term == moveName && !r.resolve(i) {
			return &Rejection{Reason: FalseMove, Words: t.prefix + t.text}
		}
	}
	r.faulted = r.faulted || slices.ContainsFunc(r.sentence, token.findsFault)
	for i := range r.sentence {
		if reason := r.advance(i); reason != "" {
			return &Rejection{Reason: reason, Words: r.at(i).text}
		}
	}
	for i := range r.sentence {
		if r.untested(i) {
			return &Rejection{Reason: Unsupported, Words: r.at(i).text}
		}
	}
	return nil
}

// advance takes in the token at i, and returns the reason if it is false.
func (r *reader) advance(i int) Reason {
	switch t := r.at(i); {
	case t.term.isClaim():
		if c := claims[t.term]; c.holds(r, i) == r.negated(i) {
			return c.reason
		}
	case t.term == moveName:
		if r.stopped != nil && comesAfter(t.steps, r.stopped) || !r.advisable(i) ||
			r.at(i-1).term == allows && r.focus != nil && !comesAfter(t.steps, r.focus) {
			return FalseRole
		}
		if before := r.at(i - 1); before.term != contrast || before.is("but while whereas or though although") {
			r.discuss(t.steps)
		}
	case t.isAny(misses, stops) && r.excuses(i):
		return FalseRole
	case t.isAny(manName, squareName, fileName):
		if !r.stands(i) {
			return FalsePiece
		}
		if t.term == manName && !t.used && !r.qualifies(i) {
			r.actor, r.who, r.direct = t, t.sides, false
		}
	case t.term == numeral:
		if !t.used && !r.counted(i) {
			return FalseNumber
		}
	case t.isAny(white, black) && (r.at(i-1).is("you're") || r.at(i-1).is("are play") && r.at(i-2).is("you")) && !t.sides.has(r.Student):
		return FalsePiece
	case t.isSide() && !t.used && !r.at(i-1).is("for gives give giving"):
		r.actor, r.who, r.direct = nil, t.sides, false
	default:
		r.turn(i)
	}
	return ""
}

// turn follows the words that change the topic.
func (r *reader) turn(i int) {
	switch t := r.at(i); {
	case t.term == ownMove && r.own != nil:
		r.discuss(r.own)
	case t.is("that which") && r.at(i-1).term == manName:
		r.actor, r.who, r.direct = r.at(i-1), r.at(i-1).sides, false
	case t.term == pronoun && r.at(i-1).endsClause() && r.actor == nil && r.last != nil && r.at(i+1).word != "position":
		r.discuss(r.last)
	case t.term == allows, t.term == stops && r.negated(i):
		if r.focus == nil && r.who == only(r.Student) {
			r.focus = r.own
		}
		r.actor, r.who, r.direct = nil, r.who.other(), false
	case t.term == stops:
		r.topic = topic{who: r.who.other(), stopped: r.focus}
	case t.term == misses:
		r.topic = topic{who: eitherSide}
	case t.term == unreal && !r.direct:
		r.focus = nil
	case t.endsClause() && r.focus != nil && r.continuesMove(i):
		r.discuss(r.focus)
	case t.endsClause() && r.stopped != nil:
		r.discuss(r.stopped)
	}
}

// continuesMove reports whether the clause after i has the move for its subject again, as in "Bc3
// allows a check and loses the bishop".
func (r *reader) continuesMove(i int) bool {
	for j := i - 1; j >= 0 && r.at(j).term != moveName; j-- {
		if t := r.at(j); (t.isSide() || t.term == manName) && !t.used {
			return false
		}
	}
	return r.at(i+1).isAny(loses, allows, misses)
}

func (r *reader) discuss(steps []step) {
	r.topic, r.last = topic{focus: steps, direct: true}, steps
	for _, s := range steps {
		r.who |= only(s.Side())
	}
}

// moves returns the moves from which a claim on the topic may be counted.
func (r *reader) moves(t topic) []step {
	if t.focus != nil {
		return t.focus
	}
	return keep(r.all, func(s step) bool { return s.ply == 0 && s.line.Role != Previous })
}

// scenes returns the positions that a claim on the topic may describe.
func (r *reader) scenes(t topic) []*rules.Position {
	steps, scenes := t.focus, []*rules.Position(nil)
	if steps == nil {
		steps, scenes = r.seen(), append(scenes, r.Position)
	}
	for _, s := range steps {
		if scenes = append(scenes, s.After); !t.made {
			scenes = append(scenes, s.Before)
		}
	}
	return scenes
}

func keep[T any](all []T, wanted func(T) bool) []T {
	var kept []T
	for _, x := range all {
		if wanted(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

func every[T any](all []T, holds func(T) bool) bool { return len(keep(all, holds)) == len(all) }
