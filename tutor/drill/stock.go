package drill

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
	"kibitz/tutor/puzzle"
)

const (
	// stockedBlindspots is how many of the most urgent are kept in puzzles; they get nearly all the cards.
	stockedBlindspots = 6
	// runningDry is the number of unseen puzzles under which a blindspot is topped up to it: a session's worth.
	runningDry = 4
	// topUpTime bounds the search for one blindspot, as a rare motif may take minutes to turn up.
	topUpTime = 20 * time.Second
)

// Stock readies puzzles for later sessions, at background priority: it works out the defences that
// blindspots of allowing need, and generates puzzles for any whose pool has run dry. Then it looks for traps. What it has made is
// kept if it is cancelled. With no engine it does nothing.
func (ds *Drills) Stock(ctx context.Context) error {
	_, _ = ds.Engines.Analyst(ctx, uci.Live) // starts the engine before a try needs it, and that try reports any failure
	d, err := ds.newDealer()
	if err != nil {
		return err
	}
	topics := d.weighted(d.profile.Skills)
	slices.SortStableFunc(topics, func(a, b topic) int { return cmp.Compare(b.weight, a.weight) })
	for _, t := range topics[:min(len(topics), stockedBlindspots)] {
		q := d.query(t, !missed(t.Blindspot))
		q.OnlyPhase = false // the generator cannot aim at one
		q.Seen = func(id string) bool { return d.seen[puzzleID(id)] }
		if len(q.Motifs) == 0 {
			continue
		}
		err := d.stock(ctx, q)
		if errors.Is(err, uci.ErrNotFound) {
			return nil
		}
		if err != nil && !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, puzzle.ErrBarren) {
			return err
		}
	}
	return d.searchTraps(ctx)
}

func (d *dealer) searchTraps(ctx context.Context) error {
	book, err := d.book()
	if err != nil || book.Games()+len(book.Repertoires[rules.White].Moves)+len(book.Repertoires[rules.Black].Moves) == 0 {
		return err
	}
	if err = d.Books.SearchTraps(ctx, uci.Background, book.OwnHunts()...); errors.Is(err, uci.ErrNotFound) {
		return nil
	}
	return err
}

func (d *dealer) stock(ctx context.Context, q puzzles.Query) error {
	ctx, cancel := context.WithTimeout(ctx, topUpTime)
	defer cancel()
	return d.withGenerator(ctx, d.random.Uint64(), func(ctx context.Context, g puzzle.Generator) error {
		if q.Defensible {
			if err := d.pool.Defend(ctx, g, q); err != nil {
				return err
			}
		}
		for {
			found, err := d.pool.Nearest(q)
			if err != nil || len(found) >= runningDry {
				return err
			}
			starts, err := d.ownOpenings()
			if err != nil {
				return err
			}
			goal := puzzle.Goal{Ratings: []int{q.Rating, q.Rating - q.Band, q.Rating + q.Band}, Motifs: q.Motifs}
			if _, err := d.pool.Generate(ctx, g, starts, goal, runningDry-len(found), nil); err != nil {
				return err
			}
		}
	})
}
