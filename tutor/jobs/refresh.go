package jobs

import (
	"cmp"
	"context"
	"slices"

	"kibitz/store"
	"kibitz/tutor/profile"
)

// Refresh has the engine score the chances in the games that are reviewed, and brings the profile and the focus up
// to date. If the engine is missing or fails, the error comes with a profile that lacks only some chances.
func (w *Worker) Refresh(ctx context.Context, report func(Progress)) (profile.Profile, error) {
	return w.newRun(report).refresh(ctx, true)
}

// Derive makes all that can be derived from what is stored, with no search.
func (w *Worker) Derive(ctx context.Context) error {
	if _, err := w.Library.CurrentEntries(ctx); err != nil {
		return err
	}
	if err := w.Library.SaveViews(); err != nil {
		return err
	}
	_, err := w.newRun(func(Progress) {}).refresh(ctx, false)
	return err
}

func (r *run) refresh(ctx context.Context, withEngine bool) (profile.Profile, error) {
	var failure error
	if withEngine {
		failure = r.survey(ctx)
	}
	p, err := r.Profiles.Refresh(ctx, func(done, total int) {
		r.Scored, r.ToScore = done, total
		r.report(r.Progress)
	})
	if err != nil {
		return profile.Profile{}, err
	}
	changed := p.Refitted || r.Scoring()
	advanced, err := r.Focuses.Advance(p)
	if err = cmp.Or(err, r.Library.SaveViews()); err == nil && advanced {
		p, err = r.Profiles.Open() // a focus that is fixed shows in its mastery
	}
	if changed || advanced {
		r.refreshed()
	}
	return p, cmp.Or(err, failure)
}

func (r *run) survey(ctx context.Context) error {
	ids, err := r.Profiles.Unsurveyed()
	if err != nil {
		return err
	}
	r.Scored = 0
	return r.each(ctx, ids, r.Engines.Jobs(), r.Library.Survey, func(store.GameID, bool) { r.Scored, r.ToScore = r.Scored+1, len(ids) })
}

// testOlder tests the mistakes of the games that were surveyed without that, the latest first. Until then they keep
// the causes that their lines show, as they do for good if there is no engine.
func (r *run) testOlder(ctx context.Context, p profile.Profile) error {
	var ids []store.GameID
	for _, g := range slices.Backward(slices.Concat(p.Practice, p.Games)) {
		if g.Untested && g.SetAside == "" {
			ids = append(ids, g.ID)
		}
	}
	if possible := ids != nil && r.Engines.Check(ctx) == nil; !possible {
		return nil
	}
	r.Scored = 0
	err := r.each(ctx, ids, r.Engines.Jobs(), r.Library.TestMistakes, func(store.GameID, bool) { r.Scored, r.ToScore = r.Scored+1, len(ids) })
	if err == nil {
		_, err = r.refresh(ctx, false)
	}
	return err
}
