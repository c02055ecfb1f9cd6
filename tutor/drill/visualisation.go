package drill

import (
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
)

// visualisationKind is a position in which the student went wrong, shown some plies early with the moves as text.
var visualisationKind = kind{
	name:     visualisationName,
	draw:     drawVisualisation,
	weight:   func(profile.Blindspot) float64 { return 0.5 },
	comeback: onceFailed,
	follow:   followOwn,
	task:     visualisationTask,
	debrief:  ownDebrief,
}

const (
	visualisationName = "visualisation"
	// A student of the first of these ratings has two plies to picture, and one more for each step above it.
	firstHiddenRating, hiddenStep = 800, 500
	fewestHidden, mostHidden      = 2, 5
)

func drawVisualisation(d *dealer, t topic) (store.Card, bool) {
	pitch := d.pitch(t.skill)
	hidden := min(fewestHidden+max(pitch-firstHiddenRating, 0)/hiddenStep, mostHidden)
	c, ok := d.nearestOwn(t, pitch-blindHandicap)
	if !ok {
		return store.Card{}, false
	}
	_, choices, _, _ := d.Library.Choices(c.Game.ID) // a game that cannot be read has no card
	if c.Game.Index < hidden || c.Game.Index >= len(choices) {
		return store.Card{}, false
	}
	c.Lead, c.Hidden, c.Rating = movesOf(choices[c.Game.Index-hidden:c.Game.Index]), hidden, c.Rating+blindHandicap
	c.ID, c.FEN = positionID(visualisationName, choices[c.Game.Index].Position), choices[c.Game.Index-hidden].Position.FEN()
	return c, true
}

func movesOf(choices []library.Choice) (moves []rules.Move) {
	for _, c := range choices {
		moves = append(moves, c.Move.Move)
	}
	return moves
}

func visualisationTask(a Attempt) (headline, text string) {
	if a.Frozen == nil {
		return "", ""
	}
	hidden := a.Frozen.LineSAN(a.Card.Lead[len(a.Card.Lead)-a.Card.Hidden:]...)
	return "Picture " + hidden, "The board stays as it was before those moves. Then find a good move for " + a.Solver().String() + "."
}
