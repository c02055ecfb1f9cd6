package drill

import (
	"kibitz/store"
	"kibitz/tutor/profile"
)

// defenceKind is a puzzle from the side that erred, one move earlier: see the threat and avoid it.
var defenceKind = kind{
	name:     "defence",
	draw:     drawDefence,
	weight:   func(profile.Blindspot) float64 { return 1 },
	comeback: onceFailed,
	hint:     "There is danger here. Before you move, look at every check and capture that your opponent would have.",
	debrief:  func(a Attempt) string { return a.mistake("The trap was ") },
}

func drawDefence(d *dealer, b profile.Blindspot) (store.Card, bool) {
	if missed(b) {
		return store.Card{}, false
	}
	p, ok := d.nextPuzzle(b.Key, query(b, d.rating, true))
	if !ok {
		return store.Card{}, false
	}
	c := choiceCard(*p.Defence)
	c.ID, c.Source, c.Mistake = puzzleID(p.ID), sourceOf(p), solution(p).After(p.Moves[0])
	return c, true
}
