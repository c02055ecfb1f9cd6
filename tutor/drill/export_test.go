package drill

import (
	"slices"

	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/profile"
)

// What tests need of the package's inside.

var OpenCard = open

func (a Attempt) Rest() uci.Line { return a.rest() }

// DrawSafe returns a way to draw safety cards for a blindspot, each as if none had been seen.
func (ds *Drills) DrawSafe(b profile.Blindspot) (func() (store.Card, bool), error) {
	d, err := ds.newDealer()
	return func() (store.Card, bool) {
		clear(d.seen)
		return drawSafe(d, topic{Blindspot: b})
	}, err
}

// AddGameKind adds a kind that offers one card, which is answered by a game, and returns a way to remove it.
func AddGameKind(card store.Card, outcome func(Attempt) (finished, passed bool, err error)) (remove func()) {
	before := kinds
	offer := func(*dealer) []store.Card { return []store.Card{card} }
	kinds = append(slices.Clip(kinds), kind{name: "game", comeback: onceFailed, offer: offer, outcome: outcome})
	return func() { kinds = before }
}
