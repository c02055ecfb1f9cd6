package tutor

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"sync"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
)

// graphPoints is the width of the small graph in a list of games.
const graphPoints = 16

// Entries lists the stored games, the latest played first. The list is shared, and must not be changed.
func (t *Tutor) Entries() (entries []store.Entry, err error) {
	err = t.DB.View(func(tx *store.Tx) error {
		entries, err = store.Entries.Shared(tx)
		return err
	})
	return entries, err
}

// CurrentEntries is Entries with no stale row.
func (t *Tutor) CurrentEntries(ctx context.Context) ([]store.Entry, error) {
	entries, err := t.Entries()
	if err != nil {
		return nil, err
	}
	return t.Rederived(ctx, entries)
}

// Rederived returns the list of all games, having derived again the rows whose basis is stale. It searches
// nothing, and leaves the list that it is given alone.
func (t *Tutor) Rederived(ctx context.Context, entries []store.Entry) ([]store.Entry, error) {
	const perTransaction = 25
	var stale []store.GameID
	judges := sync.OnceValue(t.judges) // which loads the model
	for i := range entries {
		if e := &entries[i]; e.Line == "" || e.Reviewed > 0 && e.Basis != basis(judges(), t.ratings(e.Site, e.Ratings)) {
			stale = append(stale, e.ID)
		}
	}
	if len(stale) == 0 {
		return entries, nil
	}
	for some := range slices.Chunk(stale, perTransaction) {
		err := t.DB.Update(func(tx *store.Tx) error {
			for _, id := range some {
				if err := t.rederive(tx, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return t.Entries()
}

func (t *Tutor) rederive(tx *store.Tx, id store.GameID) error {
	record, found, err := store.Games.Get(tx, id)
	if !found {
		return err
	}
	g, err := ReadGame(record)
	if err != nil {
		return err
	}
	a, _, err := store.Analyses.Get(tx, id)
	if err != nil {
		return err
	}
	return store.Entries.Put(tx, id, t.reviewedEntry(g, a))
}

// Basis names all that a game's verdicts and odds are derived with, besides the engine's lines. Whatever was
// derived on another basis is stale.
func (t *Tutor) Basis(e store.Entry) string { return basis(t.judges(), t.ratings(e.Site, e.Ratings)) }

func (t *Tutor) judges() string { return t.Curve().ID() + " " + t.Model().ID() }

func basis(judges string, ratings [2]int) string {
	return judges + " [" + strconv.Itoa(ratings[0]) + " " + strconv.Itoa(ratings[1]) + "]"
}

func entryOf(g Game) store.Entry {
	tags := g.Score.Tags
	e := store.Entry{
		ID: g.ID, Site: tags.Site(), Speed: tags.Speed(), Time: tags.Time(), Result: g.Score.Result,
		Opening: g.Score.Final.Opening(), Moves: len(g.Score.Main.Moves), Origin: g.Origin, Student: g.Student, Ongoing: g.Ongoing,
		Line: opening.LineOf(g.Score.Final, nil),
	}
	if e.Time.IsZero() {
		e.Time = g.Added
	}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		e.Players[side], e.Ratings[side] = tags.Player(side), tags.Rating(side)
	}
	return e
}

// reviewedEntry returns a game's row with what an analysis says of it.
func (t *Tutor) reviewedEntry(g Game, a review.Analysis) store.Entry {
	e := entryOf(g)
	if e.Reviewed = a.Effort(e.Moves); e.Reviewed == 0 {
		return e
	}
	moves := review.Judge{Curve: t.Curve()}.Game(t.Subject(g), a)
	e.Basis, e.Tallies = t.Basis(e), [2]review.Tally{review.TallyOf(moves, rules.White), review.TallyOf(moves, rules.Black)}
	e.Line = opening.LineOf(g.Score.Final, moves)
	e.Graph = make([]byte, min(graphPoints, len(moves)))
	for i := range e.Graph {
		e.Graph[i] = byte(math.Round(100 * moves[(i+1)*len(moves)/len(e.Graph)-1].WhiteChance()))
	}
	return e
}

// ErrNoGames is the error of a command that needs a stored game, if there is none.
var ErrNoGames = errors.New("there are no games yet: `kibitz play` one, `kibitz import` some, or name a PGN file")

// LastGame returns the game played last, passing over any still going on if there are others.
func (t *Tutor) LastGame() (Game, error) {
	entries, err := t.Entries()
	if err != nil {
		return Game{}, err
	}
	if len(entries) == 0 {
		return Game{}, ErrNoGames
	}
	return t.Game(entries[max(slices.IndexFunc(entries, func(e store.Entry) bool { return !e.Ongoing }), 0)].ID)
}
