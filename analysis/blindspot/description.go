// Package blindspot finds the patterns in a student's mistakes, and measures them against peers.
//
// [Observe] reduces a reviewed game to its [Event]s, the student's mistakes, and its [Risk]s, the
// mistakes that peers would have made in the same positions. Both carry a [Description] of what goes
// wrong. [Find] clusters the events and turns the clusters into [Pattern]s: tests on a description that
// have stable keys, and so apply to peers' moves and to later games as well. A [Tally] counts one.
package blindspot

import (
	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Description says what went wrong with a move, and nothing of where the pieces stood. Actor, Victim,
// Direction and Distance are zero unless the mistake mates or wins material.
type Description struct {
	Cause     cause.Key   `json:"cause,omitempty"` // zero if the mistake is unexplained
	Motif     motif.Kind  `json:"motif,omitempty"`
	Missed    bool        `json:"missed,omitempty"`    // it missed something of its own, rather than allowed something
	Actor     rules.Kind  `json:"actor,omitempty"`     // the piece that does the damage, or would have
	Victim    rules.Kind  `json:"victim,omitempty"`    // the dearest piece won
	Direction Direction   `json:"direction,omitempty"` // of the move that was overlooked
	Distance  int         `json:"distance,omitempty"`  // of that move, in squares
	Phase     rules.Phase `json:"phase,omitempty"`
}

// Direction is the way that a move goes, as the side that plays it sees the board.
type Direction string

// The directions.
const (
	Forward  Direction = "forward"
	Sideways Direction = "sideways"
	Backward Direction = "backward"
)

// Describe returns the description of a mistake that was made in a position.
func Describe(p *rules.Position, c cause.Cause) Description {
	d := Description{Cause: c.Key, Missed: c.Omitted, Phase: p.Phase()}
	f := c.Main()
	if f.Theme != cause.Mate && f.Material.Net <= 0 {
		return d
	}
	d.Motif, d.Actor = f.Kind, f.Actor.Kind()
	if len(f.Material.Won) > 0 {
		d.Victim = f.Material.Won[0]
	}
	step := f.Step()
	d.Distance = step.From.Distance(step.To)
	switch advance := step.To.For(f.Side()).Rank() - step.From.For(f.Side()).Rank(); {
	case advance > 0:
		d.Direction = Forward
	case advance < 0:
		d.Direction = Backward
	default:
		d.Direction = Sideways
	}
	return d
}
