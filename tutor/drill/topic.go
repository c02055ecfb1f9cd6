package drill

import (
	"cmp"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/store"
	"kibitz/tutor/profile"
)

// topic is what a new card is drawn for: a blindspot, with those of its mistakes that belong to one skill.
type topic struct {
	profile.Blindspot
	skill  string
	weight float64 // against the other topics of a draw
}

func (t topic) key() string { return t.skill + "/" + t.Key }

// topicsOf returns the topics of a skill or a blindspot, whose weights add up to 1.
func (d *dealer) topicsOf(key string) (topics []topic) {
	var total float64
	for _, s := range d.profile.Skills {
		for _, b := range s.Parts {
			if s.Key == key {
				topics, total = append(topics, topic{b, s.Key, b.Urgency}), total+b.Urgency
			}
		}
	}
	if b, known := d.profile.Find(key); known && topics == nil {
		return []topic{{b, profile.SkillOf(key), 1}}
	}
	for i := range topics {
		topics[i].weight /= cmp.Or(total, 1)
	}
	return topics
}

// leastCost is the weight, in points of 100 games, of a skill that has nothing to win back.
const leastCost = 0.1

// weighted returns the topics of some skills that the student's games show, with each skill weighed by its cost.
func (d *dealer) weighted(skills []profile.Skill) (topics []topic) {
	for _, s := range skills {
		if len(s.Parts) == 0 {
			continue
		}
		for _, t := range d.topicsOf(s.Key) {
			t.weight *= max(s.Estimate.Cost, leastCost)
			topics = append(topics, t)
		}
	}
	return topics
}

func keysOf(skills []profile.Skill) (keys []string) {
	for _, s := range skills {
		keys = append(keys, s.Key)
	}
	return keys
}

// skillOf returns the key of the skill that a card trains, or "". A card that names none goes by its blindspot.
func skillOf(c store.Card) string {
	if c.Skill != "" {
		return c.Skill
	}
	return profile.SkillOf(c.Blindspot)
}

// trains reports whether a card trains the skill or the blindspot with a key. It goes by the card's mistake, so that
// it does not matter how the patterns have been divided or joined since the card was drawn.
func (d *dealer) trains(c *store.Card, key string) bool {
	if key == "" || key == c.Blindspot || key == skillOf(*c) {
		return key != ""
	}
	wanted, isPattern := blindspot.ParsePattern(key)
	if !isPattern {
		return false
	}
	drawnFor, _ := blindspot.ParsePattern(c.Blindspot)
	return drawnFor.Within(wanted) || drawnFor.Overlaps(wanted) && wanted.Matches(c.Trains())
}

// blindspotOf returns the blindspot that now holds a card's mistake, or else the one that it was drawn for.
func (d *dealer) blindspotOf(c *store.Card) (profile.Blindspot, bool) {
	if c.Blindspot != d.request.Blindspot {
		all := d.profile.Blindspots
		if i := slices.IndexFunc(all, func(b profile.Blindspot) bool { return d.trains(c, b.Key) }); i >= 0 {
			return all[i], true
		}
	}
	return d.profile.Find(c.Blindspot)
}

// pitch returns the rating of the cards of a skill of which the student would solve three in four.
func (d *dealer) pitch(skill string) int { return d.profile.Level(skill).Pitch() }
