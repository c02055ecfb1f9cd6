package drill

import (
	"cmp"
	"slices"

	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
)

// room returns the load that the session still has room for.
func (d *dealer) room() int {
	room := d.size
	for _, c := range d.hand {
		room -= loadOfKind(c.Kind)
	}
	return max(room, 0)
}

// fits reports whether a card has room in the session. A game that was asked for needs none.
func (d *dealer) fits(c *store.Card) bool {
	load := loadOfKind(c.Kind)
	if d.request.Kind != "" || d.request.Blindspot != "" {
		load = 1
	}
	if d.leading == nil || d.leads(c) {
		return load <= d.room()
	}
	rest := load
	for i := range d.hand {
		if held := &d.hand[i].Card; !d.leads(held) && held.Kind != openings.CardKind {
			rest += loadOfKind(held.Kind)
		}
	}
	return load <= d.room() && rest <= d.size/restShare
}

func (d *dealer) leads(c *store.Card) bool {
	return slices.ContainsFunc(d.leading, func(key string) bool { return d.trains(c, key) })
}

// take adds a card to the hand, unless it does not fit, is there, was set today or cannot be read.
func (d *dealer) take(record store.Card) bool {
	record.Skill = skillOf(record)
	if !d.fits(&record) {
		return false
	}
	d.seen[record.ID] = true
	c, err := open(record)
	isHeld := slices.ContainsFunc(d.hand, func(held Card) bool { return held.ID == c.ID })
	wasSet := slices.ContainsFunc(d.done.Answers, func(a store.Answer) bool { return a.Card == c.ID })
	if err != nil || isHeld || wasSet {
		return false
	}
	d.seen[positionID(ownName, c.Position)] = true // in one session, either card would answer the other
	if b, ok := d.blindspotOf(&c.Card); ok {
		c.Topic, c.Blindspot = b.Name, b.Key
		if b.Misses > 0 {
			c.Claim, c.Count = b.Claim(), coach.Plural(b.Total(), "time")+" in your games"
		}
	}
	d.hand = append(d.hand, c)
	return true
}

// held counts the cards in hand that train a skill or a blindspot.
func (d *dealer) held(key string) (cards int) {
	for i := range d.hand {
		if d.trains(&d.hand[i].Card, key) {
			cards++
		}
	}
	return cards
}

// holds counts the cards of a kind in the hand.
func (d *dealer) holds(kind string) (cards int) {
	for _, c := range d.hand {
		if c.Kind == kind {
			cards++
		}
	}
	return cards
}

// arrange orders the hand so that it gives nothing away. What was due comes first and a game last, and where it
// can be helped no two cards in a row are of one kind.
func (d *dealer) arrange() {
	hand := d.hand
	d.random.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
	slices.SortStableFunc(hand, func(a, b Card) int { return cmp.Compare(a.turn(d.request), b.turn(d.request)) })
	for i := 1; i < len(hand); i++ {
		differs := func(c Card) bool { return c.Kind != hand[i-1].Kind && c.PlayOut == nil }
		if j := slices.IndexFunc(hand[i:], differs); j > 0 {
			next := hand[i+j]
			copy(hand[i+1:], hand[i:i+j])
			hand[i] = next
		}
	}
}
