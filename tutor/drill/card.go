package drill

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/profile"
)

// Card is an exercise as it is dealt.
type Card struct {
	store.Card
	Position *rules.Position // after the lead-in, with its moves
	Topic    string          // the name of its blindspot; "" if it has none
	Claim    string          // that blindspot's count against its chances and peers, as a sentence
	// Comments has the words of the repertoire that a line is from, by the position after their moves.
	Comments map[rules.Key]string
	Count    string // the count alone, for little room
}

// open readies a stored card. Every mate in one joins its accepted moves.
func open(record store.Card) (Card, error) {
	p, err := record.Position()
	if err != nil {
		return Card{}, fmt.Errorf("card %s: %w", record.ID, err)
	}
	c := Card{Card: record, Position: p}
	if c.Hidden > len(c.Lead) || c.Passes && p.InCheck() {
		return Card{}, fmt.Errorf("card %s cannot be set", record.ID)
	}
	if solving := c.Solving(); c.Question == nil {
		c.Accepted = append([]rules.Move{}, c.Accepted...)
		for _, m := range solving.Moves() {
			if solving.Play(m).IsCheckmate() && !slices.Contains(c.Accepted, m) {
				c.Accepted = append(c.Accepted, m)
			}
		}
	}
	return c, nil
}

// Solving returns the position in which the accepted moves pass: after the moves of a question, or after a pass.
func (c Card) Solving() *rules.Position {
	if c.Passes {
		return c.Position.Pass()
	}
	if c.Question != nil && c.Plies > 0 {
		if p, err := c.Position.PlayLine(c.Question.Moves()); err == nil {
			return p
		}
	}
	return c.Position
}

// FirstSeen returns the position that the student sees when they are first asked.
func (c Card) FirstSeen() *rules.Position {
	history := c.Position.History()
	return history[len(history)-1-c.Hidden]
}

// Origin says where one of the student's own positions came from: "your game against X, 18 days ago,
// move 31". It is empty for any other card, as naming the source would hint at the answer.
func (c Card) Origin(now time.Time) string {
	if c.Game == nil {
		return ""
	}
	return fmt.Sprintf("your game against %s, %s, move %d", c.Game.Opponent, profile.When(c.Game.Time, now), c.Position.MoveNumber())
}

// turn orders a session: due cards by their day, then new ones. A game is last, unless it was asked for.
func (c Card) turn(r Request) store.Day {
	const undue, game = "9998", "9999"
	switch {
	case c.PlayOut != nil && r.Blindspot != "":
		return ""
	case c.PlayOut != nil:
		return game
	}
	return cmp.Or(c.Memory.Due, undue)
}

// positionID names a card after its position, so that its history outlasts any import.
func positionID(kind string, p *rules.Position) string {
	return fmt.Sprintf("%s:%016x", kind, uint64(p.Key()))
}
