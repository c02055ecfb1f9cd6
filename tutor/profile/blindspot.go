package profile

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/schedule"
)

// Blindspot is one way in which the student loses.
type Blindspot struct {
	Key     string            // stable: progress hangs on it
	Name    string            // a heading, such as "Walking into a fork by a knight"
	Advice  string            // a sentence on what to do differently
	Pattern blindspot.Pattern // zero for a habit, which no cause defines

	blindspot.Tally                   // over the scored games if Compared, and else over all
	ByGame          []blindspot.Tally // for each of the profile's games
	Events          []Event           // in all of them, the latest first
	Compared        bool              // it has been scored, so Chances and Peers mean something
	WorseThanPeers  bool

	Cost    float64 // its share of the win chance that all mistakes gave away
	Urgency float64 // from 0 to 1
	Mastery schedule.Mastery

	scored   []blindspot.Tally // ByGame, less the games whose chances are not counted
	claim    string            // in place of the usual one
	ordinary bool              // a habit that is rare, or cheap and no commoner than among peers
}

// Event is a mistake, with the game that it was made in.
type Event struct {
	blindspot.Event
	Game     store.GameID
	Opponent string
	Time     time.Time // of the game; zero if it is unknown
}

// A subject is something that can be a blindspot.
type subject struct {
	key, name, advice string
	pattern           blindspot.Pattern
	// count returns what one game adds to the tally, the mistakes that show it, and the win chance that it cost.
	count func(*Game) (blindspot.Tally, []blindspot.Event, float64)
	// compare, if set, replaces the comparison with the model's peers.
	compare func(Profile, *Blindspot)
}

// habits are the subjects that are not clusters of mistakes. Their keys must not be patterns'.
var habits = []subject{runningShort, rushing}

func patternSubject(p blindspot.Pattern) subject {
	return subject{p.Key(), name(p), advice(p), p, func(g *Game) (blindspot.Tally, []blindspot.Event, float64) {
		var events []blindspot.Event
		for _, e := range g.Events {
			if p.Matches(e.Description) {
				events = append(events, e)
			}
		}
		return g.Tally(p), events, lossOf(events)
	}, nil}
}

func (p Profile) subjects() []subject {
	all := slices.Clone(habits)
	for _, pattern := range p.patterns {
		all = append(all, patternSubject(pattern))
	}
	return all
}

func subjectOf(key string) (subject, bool) {
	for _, named := range [][]subject{skills, habits} {
		if i := slices.IndexFunc(named, func(s subject) bool { return s.key == key }); i >= 0 {
			return named[i], true
		}
	}
	if pattern, ok := blindspot.ParsePattern(key); ok {
		return patternSubject(pattern), true
	}
	return subject{}, false
}

// Name returns the name of the skill or the blindspot with a key, or "" if the key means nothing.
func Name(key string) string {
	s, _ := subjectOf(key)
	return s.name
}

// CheckKey returns an error unless a key is a skill's or a blindspot's.
func CheckKey(key string) error {
	if Name(key) == "" {
		return fmt.Errorf("%q is not a skill or a blindspot; `kibitz blindspots` lists yours", key)
	}
	return nil
}

// measure counts a subject over the profile's games.
func (p Profile) measure(s subject) Blindspot {
	b := Blindspot{Key: s.key, Name: s.name, Advice: s.advice, Pattern: s.pattern, ByGame: make([]blindspot.Tally, len(p.Games))}
	var (
		scored blindspot.Tally
		costs  costShare
	)
	for i := range slices.Backward(p.Games) {
		g := &p.Games[i]
		tally, events, cost := s.count(g)
		b.ByGame[i], b.Tally = tally, b.Plus(tally)
		if g.IsSurveyed() {
			scored, b.scored = scored.Plus(tally), append(b.scored, tally)
		}
		for _, e := range slices.Backward(events) {
			b.Events = append(b.Events, Event{e, g.ID, g.Opponent(), g.Time})
		}
		costs.add(cost, lossOf(g.Events), p.recency(i))
	}
	slices.Reverse(b.scored)
	// In a game that is not scored the only known chances are the misses, which would slander the student.
	b.Compared = len(b.scored) > 0 && (scored.Misses > 0 || b.Misses == 0)
	if b.Compared {
		b.Tally = scored
	}
	b.Peers = min(b.Peers, float64(b.Chances))
	b.WorseThanPeers = scored.WorseThanPeers(len(p.patterns))
	b.Mastery = p.masteryOf(&b)
	b.Cost, b.Urgency = share(costs.own, costs.all), share(costs.recentOwn, costs.recentAll)*(1-b.Mastery.Level)
	if s.compare != nil {
		s.compare(p, &b)
	}
	return b
}

// costShare adds up the win chance that one blindspot gave away, and that all mistakes did.
type costShare struct {
	own, all             float64
	recentOwn, recentAll float64 // with each game weighed by its recency
}

func (c *costShare) add(own, all, recency float64) {
	*c = costShare{c.own + own, c.all + all, c.recentOwn + recency*own, c.recentAll + recency*all}
}

func share(part, whole float64) float64 {
	if part == 0 {
		return 0
	}
	return part / max(whole, part)
}

func lossOf(events []blindspot.Event) (loss float64) {
	for i := range events {
		loss += events[i].Loss
	}
	return loss
}

// Total returns the misses in all of the profile's games, scored or not.
func (b Blindspot) Total() int {
	var all int
	for _, t := range b.ByGame {
		all += t.Misses
	}
	return all
}

// Motifs returns the motifs whose puzzles train a blindspot. Most quiet ones, and habits, have none.
func (b Blindspot) Motifs() (kinds []motif.Kind) {
	causes := b.Pattern.Causes
	if isSkill(b.Key) {
		causes = slices.DeleteFunc(cause.Keys(), func(k cause.Key) bool { return SkillOf(string(k)) != b.Key })
	}
	for _, k := range causes {
		kinds = append(kinds, k.Motifs()...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Typical returns the commonest value of each fact among the blindspot's mistakes, to look puzzles up by.
// Unless it is Missed, the blindspot is one of allowing something, and is drilled as defence.
func (b Blindspot) Typical() blindspot.Description {
	if len(b.Events) == 0 {
		return blindspot.Description{}
	}
	return blindspot.Description{
		Cause:     commonest(b.Events, func(e Event) cause.Key { return e.Cause }),
		Motif:     commonest(b.Events, func(e Event) motif.Kind { return e.Motif }),
		Missed:    commonest(b.Events, func(e Event) bool { return e.Missed }),
		Actor:     commonest(b.Events, func(e Event) rules.Kind { return e.Actor }),
		Victim:    commonest(b.Events, func(e Event) rules.Kind { return e.Victim }),
		Direction: commonest(b.Events, func(e Event) blindspot.Direction { return e.Direction }),
		Distance:  commonest(b.Events, func(e Event) int { return e.Distance }),
		Phase:     commonest(b.Events, func(e Event) rules.Phase { return e.Phase }),
	}
}

// commonest returns the value that most events have; of equals, the first's.
func commonest[T comparable](events []Event, fact func(Event) T) T {
	counts := map[T]int{}
	for _, e := range events {
		counts[fact(e)]++
	}
	return fact(slices.MaxFunc(events, func(a, b Event) int { return cmp.Compare(counts[fact(a)], counts[fact(b)]) }))
}

// Trend returns the blindspot's tally over equal runs of scored games, the oldest first: at most so many runs, and
// fewer where a run would have under five games.
func (b Blindspot) Trend(most int) []blindspot.Tally {
	const shortestRun = 5
	runs := make([]blindspot.Tally, min(most, len(b.scored)/shortestRun))
	if len(runs) == 0 {
		return nil
	}
	for i, t := range b.scored {
		run := i * len(runs) / len(b.scored)
		runs[run] = runs[run].Plus(t)
	}
	return runs
}
