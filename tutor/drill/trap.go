package drill

import (
	"cmp"
	"fmt"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/openings"
)

// trapKind is an error that peers often make in one of the student's lines, to be punished.
var trapKind = kind{
	name:     TrapKind,
	offer:    offerTraps,
	comeback: always,
	task: func(a Attempt) (string, string) {
		return "", fmt.Sprintf("%s is a common error in your line. Punish it.", openings.LastMove(a.Card.Position))
	},
}

// TrapKind names the cards of traps.
const TrapKind = "trap"

// trapsADay is how many new ones join a session.
const trapsADay = 1

func offerTraps(d *dealer) (cards []store.Card) {
	wanted := d.quota(TrapKind, trapsADay)
	if wanted == 0 || !d.fits(&store.Card{}) || !d.Books.HasSearched() {
		return nil
	}
	book, err := d.book()
	if err != nil {
		return nil // the leaks report it
	}
	traps, err := d.Books.Traps(book.OwnHunts()...)
	d.trouble = cmp.Or(d.trouble, err)
	for _, t := range traps {
		if id := positionID(TrapKind, t.Position); len(cards) < wanted && !d.seen[id] {
			_, lead := t.Position.Played()
			answer := t.Played.Rest()
			cards = append(cards, store.Card{ID: id, Source: fromGenerator, FEN: rules.Start().FEN(), Lead: lead, Best: answer, Plies: 1, Accepted: answer.Moves[:1]})
		}
	}
	return cards
}
