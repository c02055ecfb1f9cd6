// Package jobs is the work that nobody waits for on a screen: imports, the reviews of the student's games, their
// surveys, and keeping all that is derived from them up to date.
//
// A command does that work once, with a [Worker]. A program that stays open has a [Queue] do it whenever there is some.
package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/review"
	"kibitz/engine/crash"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/engines"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
)

// Worker does the work. All that it knows is in the database, so it goes on where any other stopped.
type Worker struct {
	DB         *store.DB
	Library    *library.Library
	Engines    *engines.Engines
	Profiles   *profile.Profiles
	Focuses    *focus.Focuses
	Dashboards *progress.Dashboards
	Books      *openings.Books
}

// effort is that of a history's reviews.
const effort = review.Quick

// roundGames is how many games are reviewed before their chances are scored. The first round has only as many as a
// diagnosis needs, so that comes no later with a long history than with a short one.
const roundGames, firstRoundGames = 40, profile.FewestGames

// Progress is how far a run of reviews has got.
type Progress struct {
	Done, Total int // games
	// While it compares the games done so far with peers, ToScore is not 0.
	Scored, ToScore int
	Left            time.Duration // 0 until it can be told
	SetAside        []error       // why the engine could not get through each of some games
}

// Scoring reports whether games are being compared with peers.
func (p Progress) Scoring() bool { return p.ToScore > 0 }

// Share returns the part that is done, from 0 to 1: of the reviews, or after them of the scoring.
func (p Progress) Share() float64 {
	if p.Scoring() && p.Done == p.Total {
		return float64(p.Scored) / float64(p.ToScore)
	}
	return float64(p.Done) / float64(max(p.Total, 1))
}

// ReviewAll reviews the student's games that have no review, the latest first and on every engine, and brings the
// profile up to date. What it has done is stored if it ends early. Calls to report do not overlap.
func (w *Worker) ReviewAll(ctx context.Context, report func(Progress)) (Progress, error) {
	r := w.newRun(report)
	err := r.all(ctx)
	return r.Progress, err
}

// run is a run of reviews.
type run struct {
	*Worker
	report    func(Progress)
	outdated  func() bool // reports whether games have arrived since the round was listed
	refreshed func()      // is told when the profile has changed

	mu sync.Mutex // guards what follows while games are worked on
	Progress
	tried             map[store.GameID]bool
	began             time.Time
	plies, pliesToRun int
}

func (w *Worker) newRun(report func(Progress)) *run {
	return &run{Worker: w, report: report, outdated: func() bool { return false }, refreshed: func() {}, tried: map[store.GameID]bool{}, began: time.Now()}
}

// all goes on until no game waits. If the engine fails, whatever needs none is still done.
func (r *run) all(ctx context.Context) error {
	for {
		round, err := r.list(ctx)
		if err != nil {
			return err
		}
		isLast := r.Done+len(round) == r.Total
		failure := r.review(ctx, round)
		if failure == nil && r.outdated() {
			return nil
		}
		p, err := r.refresh(ctx, failure == nil)
		if err == nil && failure == nil && isLast {
			err = r.testOlder(ctx, p)
		}
		if err != nil || failure != nil {
			return cmp.Or(failure, err)
		}
		if _, err = r.Dashboards.Read(ctx, progress.NoBullet, nil); err == nil { // so that its screen opens at once
			err = r.Library.SaveViews()
		}
		if err != nil || isLast {
			return err
		}
	}
}

// list counts the games that wait and returns the next round of them, having brought the others' rows up to date.
func (r *run) list(ctx context.Context) (round []store.Entry, err error) {
	entries, err := r.Library.CurrentEntries(ctx)
	r.Total, r.ToScore, r.pliesToRun = r.Done, 0, 0
	most := roundGames
	if r.Done == 0 {
		most = firstRoundGames
	}
	for i := range entries {
		if e := &entries[i]; e.AwaitsReview() && !r.tried[e.ID] {
			r.Total, r.pliesToRun = r.Total+1, r.pliesToRun+e.Moves
			if len(round) < most {
				round = append(round, *e)
			}
		}
	}
	r.report(r.Progress)
	return round, cmp.Or(err, r.Library.SaveViews())
}

func (r *run) review(ctx context.Context, round []store.Entry) error {
	ids, plies := make([]store.GameID, len(round)), map[store.GameID]int{}
	for i, e := range round {
		ids[i], plies[e.ID] = e.ID, e.Moves
	}
	before, began := r.Done, time.Now()
	analyse := func(ctx context.Context, id store.GameID) error { return r.Library.Analyse(ctx, id, effort) }
	err := r.each(ctx, ids, r.Engines.Jobs()+1, analyse, func(id store.GameID, succeeded bool) {
		r.tried[id], r.pliesToRun = true, r.pliesToRun-plies[id]
		if !succeeded {
			r.Total--
			return
		}
		r.Done, r.plies = r.Done+1, r.plies+plies[id]
		if len(r.tried) >= 3 { // the first games also wait for the engines to start
			r.Left = time.Since(r.began) / time.Duration(r.plies) * time.Duration(r.pliesToRun)
		}
	})
	if done := (store.Throughput{Games: r.Done - before, Took: time.Since(began)}); err == nil && done.Games > 0 {
		err = store.Throughputs.Save(r.DB, store.ThroughputKey, done)
	}
	return err
}

// each has the engines work on some games, so many at once, until the run is outdated. A game that the engine fails
// on, though it can search others, is set aside with the reason, so that it holds up no other.
func (r *run) each(ctx context.Context, ids []store.GameID, atOnce int, work func(context.Context, store.GameID) error, count func(id store.GameID, succeeded bool)) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, id := range ids {
		if running.Err() != nil || r.outdated() {
			break
		}
		group.Go(func() error {
			defer crash.Guard()
			failure := work(running, id)
			isDeleted := errors.Is(failure, library.ErrNoGame)
			if failure != nil && !isDeleted {
				if err := r.setAside(running, id, failure); err != nil {
					return err
				}
			}
			r.mu.Lock()
			defer r.mu.Unlock()
			count(id, failure == nil)
			r.report(r.Progress)
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// setAside sets a game aside if a failure is its own, and else returns the failure.
func (r *run) setAside(ctx context.Context, id store.GameID, failure error) error {
	isOwnFault := store.IsDamagedRecord(failure) || errors.Is(failure, uci.ErrFailed) && r.Engines.Check(ctx) == nil
	if !isOwnFault {
		return failure
	}
	r.mu.Lock()
	r.SetAside = append(r.SetAside, fmt.Errorf("game %d is set aside: %w", id, failure))
	r.mu.Unlock()
	return r.Library.SetAside(id, failure)
}
