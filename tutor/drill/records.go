package drill

import (
	"sync"

	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/schedule"
)

// records is what a day needs of all that has been drilled. Only known may be changed.
type records struct {
	days   []store.DrillDay // every day of answers
	ids    []string         // of every stored card
	stored []store.Card     // those due today or tomorrow, and every line and play-out
	known  []store.Card     // the same, as [Drills.liveCards] has them
}

// read returns the records, in which the cards that are due by a day are brought up to date.
func (ds *Drills) read(today, by store.Day) (r records, err error) {
	err = ds.DB.View(func(tx *store.Tx) (err error) {
		if r.ids, r.stored, err = ds.cards.read(tx, today); err == nil {
			r.days, err = store.DrillDays.Shared(tx)
		}
		return err
	})
	if err == nil {
		r.known, err = ds.liveCards(r.stored, by)
	}
	return r, err
}

// cardCache keeps a day's cards until any program changes one.
type cardCache struct {
	mu    sync.Mutex
	sum   uint64
	today store.Day
	ids   []string
	cards []store.Card
}

func (c *cardCache) read(tx *store.Tx, today store.Day) (ids []string, cards []store.Card, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if sum := store.Cards.Sum(tx); sum != c.sum || today != c.today {
		tomorrow := schedule.After(today, 1)
		cards, err := store.PickCards(tx, func(card *store.Card) bool {
			return card.Kind == openings.CardKind || card.Kind == playOutName || schedule.Due(*card, today) || schedule.Due(*card, tomorrow)
		})
		if err != nil {
			return nil, nil, err
		}
		c.sum, c.today, c.ids, c.cards = sum, today, store.Cards.Keys(tx), cards
	}
	return c.ids, c.cards, nil
}
