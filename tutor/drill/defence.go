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

func drawDefence(d *dealer, t topic) (store.Card, bool) {
	if missed(t.Blindspot) {
		return store.Card{}, false
	}
	p, ok := d.nextPuzzle(t.key(), d.query(t, true))
	if !ok {
		return store.Card{}, false
	}
	c := choiceCard(*p.Defence)
	c.ID, c.Source, c.Rating, c.Mistake = puzzleID(p.ID), sourceOf(p), p.Rating, solution(p).After(p.Moves[0])
	return c, true
}
