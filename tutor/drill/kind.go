// Package drill deals the day's cards, judges the answers and records them.
//
// [Deal] chooses a session and changes nothing. An [Attempt] takes one card from its lead-in to its end,
// and stores the grade before it says what that is. A kind of card is one file, and one line in the table
// below; every kind shares the schedule and the day's load.
package drill

import (
	"slices"

	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/profile"
)

var kinds = []kind{
	ownKind,
	tacticKind,
	defenceKind,
	calmKind,
}

// A kind is a way to make cards. It has draw, or offer, or both.
type kind struct {
	name string // stored with its cards, so it never changes

	// draw returns a card for a blindspot, if it has one that the dealer has not seen. The kinds take
	// turns at random, in proportion to their weights for that blindspot; one of weight 0 is a last resort.
	draw   func(*dealer, profile.Blindspot) (store.Card, bool)
	weight func(profile.Blindspot) float64
	// offer returns the cards that are to join a session whatever the blindspots.
	offer func(*dealer) []store.Card

	comeback comeback
	oneWay   bool   // only the solution wins, so another move can be refused even with no engine
	hint     string // the first hint, where the coach's would mislead
	// debrief says, once a card is over, what the coach's account of the solution leaves out.
	debrief func(Attempt) string
	// outcome tells how the game of a card with a PlayOut has gone since the attempt began.
	outcome func(*tutor.Tutor, Attempt) (finished, passed bool, err error)
}

// comeback is when a card is set again.
type comeback uint8

const (
	never comeback = iota
	onceFailed
	always
)

// kindOf returns a card's kind, and false if only a later kibitz knows it.
func kindOf(c store.Card) (kind, bool) {
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.name == c.Kind })
	if i < 0 {
		return kind{}, false
	}
	return kinds[i], true
}

// Where a card comes from.
const (
	fromGame      = "game"
	fromLichess   = "lichess"
	fromGenerator = "generated"
)
