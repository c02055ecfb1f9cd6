package profile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/chance"
	"kibitz/analysis/pace"
	"kibitz/analysis/peer"
	"kibitz/analysis/rating"
	"kibitz/analysis/review"
	"kibitz/engine/crash"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
)

// method changes whenever the same review and survey would give another observation.
const method = 6

// stamp names all that a game's observation is derived from.
func stamp(t *tutor.Tutor, e store.Entry) string {
	return fmt.Sprintln(method, t.Basis(e), peer.CareAt(peer.Weakest), peer.CareOf(human.Player{Rating: rating.Unknown, Pace: time.Minute}), peer.CareAt(peer.Strongest), e.Reviewed, e.Tallies, e.Student)
}

// Score finds the mistakes in a reviewed game, has the engine score the chances at background priority, and,
// if the game is a new one, moves the masteries. It does nothing for a game that does not count or is done,
// and searches nothing twice: if it is cancelled or the engine fails, it stores what it has, and the next
// call goes on. After a run of games, call [Refresh].
func Score(ctx context.Context, t *tutor.Tutor, id store.GameID) error { return score(ctx, t, id, nil) }

// score is Score. Given the failure of an engine, it does not try one again.
func score(ctx context.Context, t *tutor.Tutor, id store.GameID, failure error) error {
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
	side, _ := entry.Student.Color()
	g, moves, err := judged(t, id, side)
	if err != nil {
		return err
	}
	if played := digestOf(moves); survey.Moves != played || survey.Side != entry.Student || survey.Options == nil {
		survey = store.Survey{Moves: played, Side: entry.Student, Options: blindspot.Survey{}}
	}
	if !survey.Done && failure == nil {
		failure = extend(ctx, t, survey.Options, moves, side)
		survey.Done = failure == nil
	}
	seen = store.Observation{Observation: blindspot.Observe(moves, side, survey.Options), Clock: pace.Of(g.Score, moves), Stamp: current, Surveyed: survey.Done}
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

// digestOf names the moves that a survey is of, and the scale of its scores.
func digestOf(moves []review.Move) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, chance.Deepened(uci.Score{Centipawns: 1000}, 10_000))
	for _, m := range moves {
		fmt.Fprint(hash, m.Move)
	}
	return hash.Sum64()
}

func judged(t *tutor.Tutor, id store.GameID, side rules.Color) (tutor.Game, []review.Move, error) {
	g, err := t.Game(id)
	if err != nil {
		return g, nil, err
	}
	a, err := store.Analyses.Load(t.DB, id)
	return g, blindspot.Judge(t.Judge(), t.Subject(g), a, side), err
}

func extend(ctx context.Context, t *tutor.Tutor, survey blindspot.Survey, moves []review.Move, side rules.Color) error {
	analyst, err := t.Analyst(ctx, uci.Background)
	if err != nil {
		return engineFailure{err}
	}
	err = analyst.Engines.With(ctx, uci.Background, func(ctx context.Context, e *uci.Engine) error {
		e.Forget() // or the lines would depend on which game came before
		return survey.Extend(ctx, e, moves, side)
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
			defer crash.Guard()
			if err := running.Err(); err != nil {
				return err
			}
			mu.Lock()
			earlier := failure
			mu.Unlock()
			err := score(running, t, id, earlier)
			mu.Lock()
			defer mu.Unlock()
			if errors.As(err, &engineFailure{}) {
				failure, err = cmp.Or(failure, err), running.Err()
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
