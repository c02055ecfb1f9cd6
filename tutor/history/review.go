package history

import (
	"cmp"
	"context"
	"errors"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
)

// effort is that of a history's reviews.
const effort = review.Quick

// roundGames is how many games are reviewed before their chances are scored. A first profile needs about as
// many, and comes no later with a long history than with a short one.
const roundGames = 40

// Progress is how far a run of reviews has got.
type Progress struct {
	Done, Total int // games
	// While it compares the games done so far with peers, ToScore is not 0.
	Scored, ToScore int
	Left            time.Duration // 0 until it can be told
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

// Waiting reports whether a game is still to be reviewed as part of the student's history.
func Waiting(e store.Entry) bool {
	return e.Student != "" && e.Reviewed == 0 && !e.Ongoing && e.Moves > 0
}

// ReviewAll reviews the student's games that have no review, the latest first and on every engine, scores
// their chances for the profile, and returns how many it reviewed. What it has done is stored if it ends
// early. Calls to report do not overlap.
func ReviewAll(ctx context.Context, t *tutor.Tutor, report func(Progress)) (int, error) {
	r := run{tutor: t, report: report, outdated: func() bool { return false }}
	err := r.all(ctx)
	return r.Done, err
}

// run is a run of reviews.
type run struct {
	Progress
	tutor    *tutor.Tutor
	report   func(Progress)
	outdated func() bool // reports, once, that games have arrived since the last call

	done              map[store.GameID]bool
	began             time.Time
	plies, pliesToRun int
}

func (r *run) all(ctx context.Context) error {
	r.done, r.began = map[store.GameID]bool{}, time.Now()
	for {
		round, err := r.list(ctx)
		if err != nil {
			return err
		}
		last := r.Done+len(round) == r.Total
		whole, err := r.review(ctx, round)
		if err == nil && whole {
			err = r.score(ctx)
		}
		if err != nil || whole && last && !r.outdated() {
			return err
		}
	}
}

// list counts the games that wait and returns the next round of them, having brought the others' rows up to date.
func (r *run) list(ctx context.Context) (round []store.Entry, err error) {
	entries, err := r.tutor.CurrentEntries(ctx)
	r.Total, r.ToScore, r.pliesToRun = r.Done, 0, 0
	for _, e := range entries {
		if Waiting(e) && !r.done[e.ID] {
			if r.Total, r.pliesToRun = r.Total+1, r.pliesToRun+e.Moves; len(round) < roundGames {
				round = append(round, e)
			}
		}
	}
	r.report(r.Progress)
	return round, err
}

// review reviews games, and reports whether it got through them before others arrived.
func (r *run) review(ctx context.Context, entries []store.Entry) (whole bool, err error) {
	if len(entries) == 0 {
		return true, nil
	}
	games := func(yield func(tutor.Game, error) bool) {
		for _, e := range entries {
			g, err := r.tutor.Game(e.ID)
			if r.outdated() || !errors.Is(err, tutor.ErrNoGame) && !yield(g, err) {
				return
			}
		}
		whole = true
	}
	before, began := r.Done, time.Now()
	err = r.tutor.ReviewEach(ctx, games, tutor.ReviewOptions{Effort: effort, Priority: uci.Background}, func(done tutor.Review) error {
		r.done[done.Game.ID] = true
		r.Done, r.plies, r.pliesToRun = r.Done+1, r.plies+len(done.Moves), r.pliesToRun-len(done.Moves)
		if len(r.done) >= 3 { // the first games also wait for the engines to start
			r.Left = time.Since(r.began) / time.Duration(r.plies) * time.Duration(r.pliesToRun)
		}
		r.report(r.Progress)
		return nil
	})
	if pace := (store.Pace{Games: r.Done - before, Took: time.Since(began)}); err == nil && pace.Games > 0 {
		_, err = store.Paces.Change(r.tutor.DB, store.PaceKey, func(p *store.Pace) { *p = pace })
	}
	return whole, cmp.Or(ctx.Err(), err)
}

func (r *run) score(ctx context.Context) error {
	_, err := profile.Refresh(ctx, r.tutor, func(done, total int) {
		r.Scored, r.ToScore = done, total
		r.report(r.Progress)
	})
	if err == nil {
		_, err = progress.Read(ctx, r.tutor, progress.NoBullet, nil) // so that its screen opens at once
	}
	return err
}
