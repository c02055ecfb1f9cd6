package profile

import (
	"fmt"
	"math"

	"kibitz/analysis/skill"
	"kibitz/tutor/coach"
)

// Claim returns the count of a blindspot or a skill beside its peers', as a sentence.
func (b Blindspot) Claim() string {
	games := coach.Plural(len(b.scored), "game")
	switch {
	case b.claim != "":
		return b.claim
	case b.Key == string(skill.Clock) && b.Chances == 0:
		return "None of your games had a clock."
	case b.Key == string(skill.Clock):
		return fmt.Sprintf("A loss on time or a mistake in time trouble in %d of %s; your opponents have one in about %.0f.",
			b.Misses, coach.Plural(b.Chances, "timed game"), b.Peers)
	case isSkill(b.Key):
		return fmt.Sprintf("%s in %s; players at your rating make about %.0f in as many moves.", coach.Plural(b.Misses, "mistake"), games, b.Peers)
	case !b.Compared:
		return times(b.Misses) + " so far; it is not yet compared with peers."
	case len(b.scored) < len(b.ByGame):
		games = "the " + games + " counted so far"
	}
	peers := "hardly ever do it"
	if n := int(math.Round(b.Peers)); n == 1 {
		peers = "do it about once"
	} else if n > 1 {
		peers = "do it about " + times(n)
	}
	return fmt.Sprintf("%s in %s; in the same positions, players at your rating would %s.", times(b.Misses), games, peers)
}

func times(n int) string { return coach.Plural(n, "time") }

// negligibleCost is the cost, in points of 100 games, that rounds to none.
const negligibleCost = 0.05

// Points returns a skill's cost, such as "2.4".
func (s Skill) Points() string { return fmt.Sprintf("%.1f", s.Estimate.Cost) }

// Interval returns where the skill's cost lies four times in five, such as "1.3 to 3.5".
func (s Skill) Interval() string { return fmt.Sprintf("%.1f to %.1f", s.Estimate.Low, s.Estimate.High) }

// Price returns what the skill costs, as a sentence.
func (s Skill) Price() string {
	if s.Estimate.Cost < negligibleCost {
		return "There is little to win back here."
	}
	like := fmt.Sprint("someone ", skill.Stronger, " higher")
	if s.Key == string(skill.Clock) {
		like = "your opponents"
	}
	return fmt.Sprintf("Doing it like %s would win back about %s points in 100 games (%s).", like, s.Points(), s.Interval())
}

// Diagnosis says why the student loses, and what of that sets them apart, in sentences.
func (p Profile) Diagnosis() string {
	if p.TooEarly() {
		return fmt.Sprintf("It is too early to say why you lose: that takes %d games without help, and you have %d. "+
			"Until then the order is mostly that of any player at your rating.", FewestGames, len(p.Games))
	}
	standing := map[skill.Standing][]Skill{}
	for _, s := range p.Skills {
		standing[s.Estimate.Standing] = append(standing[s.Estimate.Standing], s)
	}
	top, worse, better := p.TopSkills(), standing[skill.Worse], standing[skill.Better]
	text := fmt.Sprintf("You have most to gain from %s, then %s.", listOf(top[:1]), listOf(top[1:]))
	if top[0].Estimate.Cost < top[1].Estimate.High && top[0].Estimate.Low < top[1].Estimate.Cost {
		text = fmt.Sprintf("You have most to gain from %s, in no sure order.", listOf(top))
	}
	if len(worse) > 0 {
		text += fmt.Sprintf(" Unusually weak for your rating: %s.", listOf(worse))
	} else {
		text += " Nothing is unusually weak for your rating."
	}
	if len(better) > 0 {
		text += fmt.Sprintf(" You are ahead of your peers in %s.", listOf(better))
	}
	return text
}

func listOf(some []Skill) string {
	if len(some) > topSkills {
		return "most skills"
	}
	var names []string
	for _, s := range some {
		names = append(names, InSentence(s.Name))
	}
	return coach.Series(names, "and")
}

// Caveats returns sentences on what the profile rests on and leaves out, the most important first.
func (p Profile) Caveats() (sentences []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	add(p.Waiting+p.Unscored > 0, "Still to be counted in full: %s.", coach.Plural(p.Waiting+p.Unscored, "game"))
	add(p.Assisted > 0, "Not counted: %s with verdicts or help, or from a set position.", coach.Plural(p.Assisted, "game"))
	add(p.Bullet > 0, "Left out: %s.", coach.Plural(p.Bullet, "bullet game"))
	add(p.Unexplained > 0, "%s with no clear cause went to positional play or endings.", coach.Plural(p.Unexplained, "mistake"))
	return sentences
}
