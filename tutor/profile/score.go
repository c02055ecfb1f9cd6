package profile

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"sync"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/blindspot"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
)

// method changes whenever the same review and survey would give another observation.
const method = 1

// stamp names all that a game's observation is derived from.
func stamp(t *tutor.Tutor, e store.Entry) string {
	return fmt.Sprintln(method, t.Basis(e), e.Reviewed, e.Moves, e.Student)
}

// Score finds the mistakes in a reviewed game, has the engine score the chances at background priority, and,
// if the game is a new one, moves the masteries. It does nothing for a game that does not count or is done,
// and searches nothing twice: if it is cancelled or the engine fails, it stores what it has, and the next
// call goes on. After a run of games, call [Refresh].
func Score(ctx context.Context, t *tutor.Tutor, id store.GameID) error {
	var (
		entry  store.Entry
		survey store.Survey
		seen   store.Observation
	)
	err := t.DB.View(func(tx *store.Tx) error {
		var errs [3]error
		entry, _, errs[0] = store.Entries.Get(tx, id)
		survey, _, errs[1] = store.Surveys.Get(tx, id)
		seen, _, errs[2] = store.Observations.Get(tx, id)
		return errors.Join(errs[:]...)
	})
	current := stamp(t, entry)
	if err != nil || !counts(entry, t.Settings()) {
		return err
	}
	if seen.Surveyed && seen.Stamp == current {
		return reckon(t, id)
	}
	r, err := t.OpenReview(id)
	if err != nil {
		return err
	}
	if survey.Side != entry.Student || survey.Options == nil {
		survey = store.Survey{Side: entry.Student, Options: blindspot.Survey{}}
	}
	var failure error
	if !survey.Done {
		failure = extend(ctx, t, survey, r)
		survey.Done = failure == nil
	}
	side, _ := entry.Student.Color()
	seen = store.Observation{Observation: blindspot.Observe(r.Moves, side, survey.Options), Stamp: current, Surveyed: survey.Done}
	if !seen.Surveyed {
		seen.Risks = nil // those of half a game would flatter the peers
	}
	err = t.DB.Update(func(tx *store.Tx) error {
		if !store.Games.Has(tx, id) {
			return nil
		}
		return errors.Join(store.Surveys.Put(tx, id, survey), store.Observations.Put(tx, id, seen))
	})
	if err = errors.Join(failure, err); err != nil {
		return err
	}
	return reckon(t, id)
}

func extend(ctx context.Context, t *tutor.Tutor, survey store.Survey, r tutor.Review) error {
	analyst, err := t.Analyst(ctx, uci.Background)
	if err != nil {
		return engineFailure{err}
	}
	side, _ := survey.Side.Color()
	err = analyst.Engines.With(ctx, uci.Background, func(ctx context.Context, e *uci.Engine) error {
		e.Forget() // or the lines would depend on which game came before
		return survey.Options.Extend(ctx, e, analyst.Scale, r.Moves, side)
	})
	if err != nil {
		return engineFailure{err}
	}
	return nil
}

// engineFailure is an error that leaves the mistakes of a game known, and only its chances unscored.
type engineFailure struct{ error }

func (f engineFailure) Unwrap() error { return f.error }

// Refresh scores every reviewed game that needs it, fits the patterns again if the mistakes have changed,
// and returns the profile. If the engine is missing or fails, the error comes with a profile that lacks
// only some chances. Progress may be nil; calls to it do not overlap.
func Refresh(ctx context.Context, t *tutor.Tutor, progress func(done, total int)) (Profile, error) {
	p, err := load(t)
	if err != nil || !p.Stale {
		return p.ranked(), err
	}
	failure := scoreAll(ctx, t, p.pending, progress)
	if failure != nil && !errors.As(failure, &engineFailure{}) {
		return Profile{}, failure
	}
	if p, err = load(t); err == nil && p.fit.Digest != p.digest() {
		if err = t.DB.Update(p.refit()); err == nil {
			p, err = load(t)
		}
	}
	return p.ranked(), errors.Join(failure, err)
}

// scoreAll goes on past an engine's failure, and returns it if nothing worse happens.
func scoreAll(ctx context.Context, t *tutor.Tutor, games []store.GameID, progress func(done, total int)) error {
	var (
		mu      sync.Mutex
		done    int
		failure error
	)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(1)
	if engines, err := t.Engines(); err == nil {
		group.SetLimit(engines.Size())
	}
	for _, id := range games {
		group.Go(func() error {
			if err := running.Err(); err != nil {
				return err
			}
			err := Score(running, t, id)
			mu.Lock()
			defer mu.Unlock()
			if errors.As(err, &engineFailure{}) {
				failure, err = err, running.Err()
			}
			if done++; progress != nil {
				progress(done, len(games))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return failure
}

// digest changes whenever a fit could. It is 0 with no mistakes, as in a fit that was never made.
func (p Profile) digest() uint64 {
	hash, empty := fnv.New64a(), true
	for _, g := range p.Games {
		for _, e := range g.Events {
			fmt.Fprintln(hash, method, g.ID, e.Index, e.Description)
			empty = false
		}
	}
	if empty {
		return 0
	}
	return hash.Sum64()
}

// refit clusters the profile's mistakes, and returns the transaction that stores the result.
func (p Profile) refit() func(*store.Tx) error {
	var (
		events []blindspot.Event
		games  []store.GameID
	)
	for _, g := range p.Games {
		for _, e := range g.Events {
			events, games = append(events, e), append(games, g.ID)
		}
	}
	found := blindspot.Find(events)
	fit := store.Fit{Digest: p.digest(), Places: map[store.GameID]map[int][2]float32{}}
	for _, pattern := range found.Patterns {
		fit.Keys = append(fit.Keys, pattern.Key())
	}
	for i, place := range found.Places {
		if fit.Places[games[i]] == nil {
			fit.Places[games[i]] = map[int][2]float32{}
		}
		fit.Places[games[i]][events[i].Index] = [2]float32{float32(place[0]), float32(place[1])}
	}
	return func(tx *store.Tx) error { return store.Fits.Put(tx, store.FitKey, fit) }
}

// patternsOf returns a stored fit's patterns, or the plain causes if there is none.
func patternsOf(fit store.Fit) (patterns []blindspot.Pattern) {
	for _, key := range fit.Keys {
		if pattern, ok := blindspot.ParsePattern(key); ok {
			patterns = append(patterns, pattern)
		}
	}
	if patterns == nil {
		return blindspot.Find(nil).Patterns
	}
	return patterns
}
