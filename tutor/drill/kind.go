// Package drill deals the day's cards, judges the answers and records them.
//
// [Drills.Deal] chooses a session and changes nothing. An [Attempt] takes one card from its lead-in to its end,
// and stores the grade before it says what that is. A kind of card is one file, and one line in the table
// below; every kind shares the schedule and the day's load.
package drill

import (
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor/endgame"
	"kibitz/tutor/engines"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
	"kibitz/tutor/puzzle"
	"kibitz/tutor/settings"
)

// Drills deals and records the student's cards. It is safe for concurrent use.
type Drills struct {
	DB       *store.DB
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Profiles *profile.Profiles
	Focuses  *focus.Focuses
	Books    *openings.Books
	Course   *endgame.Course
	Puzzles  puzzle.Pool
	Now      func() time.Time

	cards cardCache
}

var kinds = []kind{
	ownKind,
	tacticKind,
	defenceKind,
	safeKind,
	threatKind,
	calculationKind,
	visualisationKind,
	endingKind,
	playOutKind,
	pacedKind,
	leakKind,
	repertoireKind,
	trapKind,
	guessedKind,
	calmKind,
}

// A kind is a way to make cards. It has draw, or offer, or both, unless its cards come another way.
type kind struct {
	name string // stored with its cards, so it never changes

	// draw returns a card for a topic, if it has one that the dealer has not seen. The kinds take
	// turns at random, in proportion to their weights for that blindspot; one of weight 0 is a last resort.
	draw   func(*dealer, topic) (store.Card, bool)
	weight func(profile.Blindspot) float64
	// offer returns the cards that are to join a session whatever the blindspots.
	offer func(*dealer) []store.Card

	comeback comeback
	rest     int    // the fewest days before it comes back
	oneWay   bool   // only the solution wins, so another move can be refused even with no engine
	hint     string // the first hint, where the coach's would mislead
	// follow brings a card from one of the student's games up to date with the present verdict on its move, and
	// reports whether it still has something to teach.
	follow func(*store.Card, library.Choice) bool

	// task says what the student is to do, where that is more than to find a good move. The headline may be "".
	task func(Attempt) (headline, text string)
	// account replaces the coach's account of the solution.
	account func(Attempt) string
	// debrief says, once a card is over, what the coach's account of the solution leaves out.
	debrief func(Attempt) string
	// outcome tells how the game of a card with a PlayOut has gone since the attempt began.
	outcome func(Attempt) (finished, passed bool, err error)
}

// comeback is when a card is set again.
type comeback uint8

const (
	never comeback = iota
	untilPassed
	onceFailed
	always
)

// Kinds returns the names of the kinds of card.
func Kinds() (names []string) {
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}

// kindOf returns a card's kind, and false if only a later kibitz knows it.
func kindOf(c store.Card) (kind, bool) {
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.name == c.Kind })
	if i < 0 {
		return kind{}, false
	}
	return kinds[i], true
}

// gameLoad is how many cards a game counts as: five minutes' worth.
const gameLoad = 6

// isGame reports whether a kind of card is answered by a game.
func isGame(kind string) bool { return kind == playOutName || kind == pacedName }

func loadOfKind(kind string) int {
	switch {
	case isGame(kind):
		return gameLoad
	case kind == endingName:
		return endingLoad
	}
	return 1
}

// loadOf returns how much of a day some answers have used.
func loadOf(answers []store.Answer) (load int) {
	for _, a := range answers {
		load += loadOfKind(a.Kind)
	}
	return load
}

func weightIf(applies bool, weight float64) float64 {
	if applies {
		return weight
	}
	return 0
}

// Where a card comes from.
const (
	fromGame      = "game"
	fromLichess   = "lichess"
	fromPGN       = "pgn"
	fromGenerator = "generated"
)
