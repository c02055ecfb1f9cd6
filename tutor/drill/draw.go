package drill

import (
	"math"

	"kibitz/store"
	"kibitz/tutor/schedule"
)

// cardsAMiss bounds a blindspot's part in a session, so that one slip in a first game does not fill a week.
const cardsAMiss = 3

// dealSampled draws up to so many new cards for topics, in proportion to their weights, until they are all dry.
func (d *dealer) dealSampled(topics []topic, most int) {
	weights := make([]float64, len(topics))
	for i, t := range topics {
		weights[i] = max(t.weight, lastResort)
	}
	for most > 0 && d.room() > 0 {
		i, ok := schedule.Pick(weights, d.random)
		if !ok {
			return
		}
		hasHadItsPart := d.request.Blindspot == "" && d.held(topics[i].Key) >= cardsAMiss*max(topics[i].Total(), 1)
		if hasHadItsPart || !d.draw(topics[i]) {
			weights[i] = 0
			continue
		}
		most--
	}
}

// lastResort is the weight of something that is to be drawn only when nothing else has a card.
const lastResort = 1e-9

// draw deals a new card for a topic, and reports whether any kind had one.
func (d *dealer) draw(t topic) bool {
	if !d.fits(&store.Card{Skill: t.skill, Blindspot: t.Key}) {
		return false
	}
	defer func() { d.anyLevel = false }()
	for _, d.anyLevel = range []bool{false, true} {
		if d.drawOfAnyKind(t) {
			return true
		}
	}
	return false
}

// drawOfAnyKind tries the kinds in a random order. The more cards of one the hand holds, the less likely it is to be next.
func (d *dealer) drawOfAnyKind(t topic) bool {
	weights := make([]float64, len(kinds))
	for i, k := range kinds {
		if k.draw != nil && d.wants(k.name) {
			weights[i] = max(k.weight(t.Blindspot), lastResort) / math.Exp2(float64(d.holds(k.name)))
		}
	}
	for {
		i, ok := schedule.Pick(weights, d.random)
		if !ok {
			return false
		}
		if c, ok := kinds[i].draw(d, t); ok {
			c.Kind, c.Blindspot, c.Skill = kinds[i].name, t.Key, t.skill
			if d.take(c) {
				return true
			}
		}
		weights[i] = 0
	}
}
