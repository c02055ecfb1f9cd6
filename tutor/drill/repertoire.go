package drill

import (
	"cmp"
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/openings"
)

// repertoireKind is a position of the student's repertoire, in which only the prepared moves pass.
var repertoireKind = kind{
	name:     openings.CardKind,
	offer:    offerRepertoire,
	comeback: always,
	refusal:  "That may be playable, but it is not in your repertoire.",
	hint:     "Think back to what you prepared in this line.",
	task:     func(Attempt) (string, string) { return "", "Play the move from your repertoire." },
	account: func(a Attempt) string {
		text := "Your repertoire has " + openings.MoveNames(a.Card.Position, a.Card.Accepted) + " here."
		if name := a.Position.Opening().Name; name != "" {
			text += "\n\n" + name + "."
		}
		return text
	},
}

// repertoireADay is how many new positions join a session.
const repertoireADay = 2

func offerRepertoire(d *dealer) (cards []store.Card) {
	wanted := d.quota(openings.CardKind, repertoireADay)
	if wanted == 0 {
		return nil
	}
	book, err := d.book()
	if err != nil {
		return nil // the leaks report it
	}
	lessons, err := book.Lessons()
	d.trouble = cmp.Or(d.trouble, err)
	for _, p := range lessons {
		if id := positionID(openings.CardKind, p); len(cards) < wanted && !d.seen[id] {
			_, lead := p.Played()
			moves := book.Repertoires[p.Turn()].Moves.Moves(p)
			cards = append(cards, store.Card{
				ID: id, Source: fromGenerator, FEN: rules.Start().FEN(), Lead: lead, Best: uci.Line{Moves: moves[:1]}, Plies: 1, Accepted: moves,
			})
		}
	}
	return cards
}

// isPrepared reports whether the repertoire still has the moves of a card, whose accepted moves it brings up to date.
func isPrepared(c *store.Card, repertoires func() ([2]store.Repertoire, error)) bool {
	all, err := repertoires()
	p, unreadable := c.Position()
	if err != nil || unreadable != nil {
		return unreadable == nil // Openings reports a repertoire that cannot be read
	}
	r := all[p.Turn()].Moves
	c.Accepted = r.Moves(p)
	for _, m := range c.Best.Moves[:c.Plies] {
		if !slices.Contains(r.Moves(p), m) {
			return false
		}
		p = p.Play(m)
	}
	return true
}
