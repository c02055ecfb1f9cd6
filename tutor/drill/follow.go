package drill

import (
	"cmp"
	"slices"

	"kibitz/engine/cores"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
	"kibitz/tutor/schedule"
)

// liveCards returns the stored cards. Those that fall due by a day follow the present review of their games or the repertoire, and
// are marked retired if they cannot be set. Nothing is stored, so such a card comes back if its verdict does.
func (ds *Drills) liveCards(stored []store.Card, by store.Day) ([]store.Card, error) {
	cards := slices.Clone(stored)
	var (
		fromGames, lines []*store.Card
		games            []store.CardGame
	)
	for i := range cards {
		c := &cards[i]
		if !schedule.Due(*c, by) {
			continue
		}
		if _, known := kindOf(*c); !known {
			c.Retired = true
		} else if c.Kind == openings.CardKind {
			lines = append(lines, c)
		} else if c.Game != nil {
			fromGames, games = append(fromGames, c), append(games, *c.Game)
		}
	}
	ds.followLines(lines, stored)
	unchanged, err := ds.Library.Unchanged(games)
	cores.Each(len(fromGames), func(i int) {
		if err == nil && !unchanged[i] {
			ds.follow(fromGames[i])
		}
	})
	return cards, err
}

// follow sets a card against the present review of its game. If that cannot be read, or no longer has the card's
// position, the card stands as it was made.
func (ds *Drills) follow(c *store.Card) {
	g, choices, stamp, err := ds.Library.Choices(c.Game.ID)
	p, unreadable := c.Position()
	if err != nil || unreadable != nil || c.Game.Index >= len(choices) {
		return
	}
	now := choices[c.Game.Index]
	if now.Position.Key() != p.Key() {
		return
	}
	k, _ := kindOf(*c)
	switch {
	case g.Student != store.SeatOf(now.Mover()), now.MouseSlip:
		c.Retired = true
	case now.Verdict != "" && !k.follow(c, now):
		c.Retired = true
	default:
		source := *c.Game
		source.Time, source.Stamp = g.Time(), stamp
		c.Game = &source
	}
}

// Detach makes the cards of a game that is about to be deleted what its review now says, for good.
func (ds *Drills) Detach(game store.GameID) error {
	all, err := store.Cards.LoadAll(ds.DB)
	cards := slices.DeleteFunc(all, func(c store.Card) bool {
		_, known := kindOf(c)
		return !known || c.Retired || c.Game == nil || c.Game.ID != game
	})
	if len(cards) == 0 {
		return err
	}
	for i := range cards {
		ds.follow(&cards[i])
	}
	return ds.DB.Update(func(tx *store.Tx) (err error) {
		for _, c := range cards {
			err = cmp.Or(err, store.Cards.Put(tx, c.ID, c))
		}
		return err
	})
}

// followMistake is the follow of a card whose Mistake is the move that was played. It keeps the card while that
// is a mistake or a blunder.
func followMistake(c *store.Card, now library.Choice) bool {
	takeLines(c, now)
	c.Probes = now.Probes
	return now.Verdict.IsSerious()
}

// takeLines gives a card the review's lines, if it has had a deeper search since the card was made.
func takeLines(c *store.Card, now library.Choice) {
	sameRefutation := slices.Equal(c.Mistake.Moves, now.Played.Moves) && c.Mistake.Score == now.Played.Score
	if sameRefutation && slices.Contains(c.Accepted, now.Best.First()) {
		return
	}
	c.Best, c.Mistake, c.Accepted = now.Best, now.Played, []rules.Move{now.Best.First()}
	for _, sound := range now.Sound {
		if m := sound.Line.First(); m != now.Best.First() {
			c.Accepted = append(c.Accepted, m)
		}
	}
}
