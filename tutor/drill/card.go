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
	Count    string          // the count alone, for little room
}

// open readies a stored card. Every mate in one joins its accepted moves.
func open(record store.Card) (Card, error) {
	p, err := record.Position()
	if err != nil {
		return Card{}, fmt.Errorf("card %s: %w", record.ID, err)
	}
	c := Card{Card: record, Position: p}
	if c.Question == nil {
		c.Accepted = append([]rules.Move{}, c.Accepted...)
		for _, m := range c.Position.Moves() {
			if c.Position.Play(m).IsCheckmate() && !slices.Contains(c.Accepted, m) {
				c.Accepted = append(c.Accepted, m)
			}
		}
	}
	return c, nil
}

// Solving returns the position in which the accepted moves pass: after an unsafe move, if one is to be refuted.
func (c Card) Solving() *rules.Position {
	if q := c.Question; q != nil && c.Plies > 0 && c.Position.Legal(q.Move) {
		return c.Position.Play(q.Move)
	}
	return c.Position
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
