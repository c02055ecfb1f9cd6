package profile

import (
	"cmp"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/schedule"
)

// Skill is something that the student can train, with what their games say of it. As a [Blindspot] its chances are
// all their moves, or for the clock their timed games, so that it can be a focus or be drilled by its key.
type Skill struct {
	Blindspot
	Estimate skill.Estimate
	// Parts are the blindspots that show in it, each with those of its mistakes that do, the most urgent first.
	Parts []Blindspot
}

const (
	// FewestGames is how many it takes before skills are ranked by more than the student's rating.
	FewestGames = 20
	// topSkills is as many as a student can work on.
	topSkills = 3
	// fewestInPart is how often a blindspot must show in a skill to be named as a part of it. It is by eye.
	fewestInPart = 5
)

// skills are in the order that they keep while nothing tells them apart.
var skills = []subject{
	boardSkill(skill.Threats, "Seeing their threats", "Before you move, ask what their last move wants, and look at every check and capture that they will have."),
	boardSkill(skill.Safety, "Keeping pieces safe", "Before you let go of a piece, count who attacks and who guards its square, and ask what it was guarding."),
	boardSkill(skill.Tactics, "Finding tactics", "On every move, look at each check, capture and threat of yours before anything quiet."),
	boardSkill(skill.King, "Guarding your king", "Keep the pawns and a defender near your king, and look at every check before you move one away."),
	boardSkill(skill.Endings, "Playing endings", "Bring the king forward, push passed pawns, and work out the pawn ending before you trade into it."),
	boardSkill(skill.Position, "Positional play", "When nothing is forced, improve your worst piece, and think twice before a trade or a pawn move."),
	{
		key: string(skill.Clock), name: "Using the clock", count: countClock, compare: compareClock,
		advice: "Make the easy moves quickly, and aim to reach move 20 with half of your time.",
	},
}

func boardSkill(key skill.Key, name, advice string) subject {
	count := func(g *Game) (blindspot.Tally, []blindspot.Event, float64) {
		var events []blindspot.Event
		for _, e := range g.Events {
			if skill.Of(e.Description) == key {
				events = append(events, e)
			}
		}
		peers := skill.FittedNorms[key].Expected(g.Rating, g.Choices)
		return blindspot.Tally{Misses: len(events), Chances: max(g.Choices, len(events)), Peers: peers}, events, lossOf(events)
	}
	return subject{key: string(key), name: name, advice: advice, count: count, compare: compareBoardSkill}
}

// compareSkill counts every game: a skill's peers need no survey.
func compareSkill(_ Profile, b *Blindspot) {
	b.Tally, b.scored, b.Compared = blindspot.Tally{}, b.ByGame, true
	for _, t := range b.ByGame {
		b.Tally = b.Plus(t)
	}
}

func countClock(g *Game) (blindspot.Tally, []blindspot.Event, float64) {
	own, _ := g.uses()
	one := map[bool]int{true: 1}
	return blindspot.Tally{Misses: one[own.Cost() > 0], Chances: one[g.Clock.Control.Base > 0]}, g.Scrambles, own.Cost()
}

func compareClock(p Profile, b *Blindspot) {
	rate := p.clockEvidence().PeerRate()
	for i := range b.ByGame {
		b.ByGame[i].Peers = rate * float64(b.ByGame[i].Chances)
	}
	compareSkill(p, b)
}

// recency returns the weight of the profile's game at an index.
func (p Profile) recency(i int) float64 { return blindspot.Recency(len(p.Games) - 1 - i) }

func (p Profile) clockEvidence() (c skill.ClockEvidence) {
	for i := range p.Games {
		g, weight := &p.Games[i], p.recency(i)
		c.Games += weight
		if g.Clock.Control.Base == 0 {
			continue
		}
		own, other := g.uses()
		c.Timed += weight
		if own.Cost() > 0 {
			c.Costly, c.Loss = c.Costly+weight, c.Loss+weight*own.Cost()
		}
		if g.Origin == store.Played {
			continue
		}
		c.Peers += weight
		if other.Cost() > 0 {
			c.PeerCostly += weight
		}
	}
	return c
}

// assessed returns the skills, the costliest first, given how each was measured.
func (p Profile) assessed(measured []Blindspot) (all []Skill) {
	evidence := map[skill.Key]skill.Evidence{}
	for _, b := range measured {
		var e skill.Evidence
		for i, t := range b.ByGame {
			weight := p.recency(i)
			e = skill.Evidence{Games: e.Games + weight, Made: e.Made + weight*float64(t.Misses), Expected: e.Expected + weight*t.Peers}
		}
		evidence[skill.Key(b.Key)] = e
	}
	estimates := skill.Assess(evidence)
	estimates[skill.Clock] = p.clockEvidence().Assess()
	for _, b := range measured {
		s := Skill{Blindspot: b, Estimate: estimates[skill.Key(b.Key)], Parts: p.partsOf(skill.Key(b.Key))}
		contradicted := (s.Estimate.Standing == skill.Worse) != (float64(b.Misses) > b.Peers) // by the count that is shown
		if p.TooEarly() || contradicted {
			s.Estimate.Standing = skill.Usual
		}
		s.WorseThanPeers = s.Estimate.Standing == skill.Worse
		all = append(all, s)
	}
	slices.SortStableFunc(all, func(a, b Skill) int {
		return cmp.Or(cmp.Compare(b.Estimate.Cost, a.Estimate.Cost), cmp.Compare(b.Estimate.High, a.Estimate.High))
	})
	return all
}

func (p Profile) partsOf(key skill.Key) (parts []Blindspot) {
	if key == skill.Clock {
		return slices.DeleteFunc(slices.Clone(p.Blindspots), func(b Blindspot) bool { return b.Pattern.Causes != nil })
	}
	for _, b := range p.Blindspots {
		if b.Pattern.Causes == nil { // a habit of the clock
			continue
		}
		own := slices.DeleteFunc(slices.Clone(b.Events), func(e Event) bool { return skill.Of(e.Description) != key })
		if len(own) > 0 {
			b.Urgency *= float64(len(own)) / float64(len(b.Events))
			b.Events = own
			parts = append(parts, b)
		}
	}
	slices.SortStableFunc(parts, func(a, b Blindspot) int { return cmp.Compare(b.Urgency, a.Urgency) })
	return parts
}

// Patterns returns those of the skill's parts that have shown too often to be an accident.
func (s Skill) Patterns() []Blindspot {
	return slices.DeleteFunc(slices.Clone(s.Parts), func(b Blindspot) bool { return b.Pattern.Causes != nil && len(b.Events) < fewestInPart })
}

// Showcase returns the skill's explained mistakes, with the three that teach most in front: recent, costly, within
// reach of peers, and each from another game and of another cause if that can be. The rest follow, the latest first.
func (s Skill) Showcase() []Event {
	const shown, recent = 3, 20
	events := slices.DeleteFunc(slices.Clone(s.Events), func(e Event) bool { return e.Cause == "" })
	for i := range min(shown, len(events)) {
		worth := func(e Event) float64 {
			if slices.ContainsFunc(events[:i], func(other Event) bool { return other.Game == e.Game || other.Cause == e.Cause }) {
				return e.Loss * e.Findability / 10
			}
			return e.Loss * e.Findability
		}
		best := i
		for j := i; j < min(len(events), recent); j++ {
			if worth(events[j]) > worth(events[best]) {
				best = j
			}
		}
		chosen := events[best]
		copy(events[i+1:], events[i:best])
		events[i] = chosen
	}
	return events
}

// TooEarly reports whether there are too few games to say why the student loses.
func (p Profile) TooEarly() bool { return len(p.Games) < FewestGames }

// TopSkills returns the costliest few, or none while it is too early.
func (p Profile) TopSkills() []Skill {
	if p.TooEarly() {
		return nil
	}
	return p.Skills[:min(len(p.Skills), topSkills)]
}

// Skill returns the skill with a key, and whether there is one.
func (p Profile) Skill(key string) (Skill, bool) {
	if i := slices.IndexFunc(p.Skills, func(s Skill) bool { return s.Key == key }); i >= 0 {
		return p.Skills[i], true
	}
	return Skill{}, false
}

func isSkill(key string) bool {
	return slices.ContainsFunc(skills, func(s subject) bool { return s.key == key })
}

// SkillOf returns the key of the skill that a skill or a blindspot mostly belongs to, or "" if the key means nothing.
func SkillOf(key string) string {
	switch s, known := subjectOf(key); {
	case !known || isSkill(key):
		return s.key
	case s.pattern.Causes == nil:
		return string(skill.Clock)
	default:
		typical := blindspot.Description{Cause: s.pattern.Causes[0], Phase: rules.Middlegame}
		if blindspot.FamilyOf(typical.Cause) == blindspot.EndgameKing {
			typical.Phase = rules.Endgame
		}
		return string(skill.Of(typical))
	}
}

// Level returns how hard a card of a skill the student can solve, by their answers to new positions.
func (p Profile) Level(key string) schedule.Level {
	level := schedule.FirstLevel(p.rating)
	for _, drawn := range p.log.answers {
		if drawn.key != key {
			continue
		}
		for _, a := range drawn.answers {
			if a.isNew && a.Rating != 0 {
				level.Answer(a.Rating, a.Grade.Solved())
			}
		}
	}
	return level
}
