package progress_test

import (
	"errors"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/library"
	"kibitz/tutor/progress"
	"kibitz/tutor/tutortest"
)

func TestStrengthPoolsTheStudentsOwnUnaidedGames(t *testing.T) {
	const moves = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
	tu := tutortest.New(t)
	reviewed := func(text string, seat store.Seat, edits ...func(*store.Game)) library.Review {
		r, err := tu.Library.Review(t.Context(), tutortest.Store(t, tu, text, seat, edits...), library.ReviewOptions{Effort: review.Quick})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	own := reviewed(moves, "black")
	reviewed(moves, "")
	reviewed(`[TimeControl "60+0"] `+moves, "white")
	tutortest.Store(t, tu, moves, "white")
	reviewed(moves, "white", func(g *store.Game) { g.Assisted = true })
	want := progress.Estimate{Estimate: tu.Library.Strength(own, rules.Black), Games: 1, Scale: tu.Settings.Choices().RatingScale()}
	for _, pass := range []string{"worked out", "stored"} {
		d, err := tu.Dashboards.Read(t.Context(), progress.AllSpeeds, nil)
		if err = errors.Join(err, tu.Library.SaveViews()); err != nil || *d.Estimate != want {
			t.Errorf("%s: got %v, %v, want %v", pass, d.Estimate, err, want)
		}
	}
	if stored, err := store.Strengths.Load(tu.DB, own.Game.ID); stored.Value.Moves != 3 {
		t.Errorf("the stored evidence is %v, %v", stored, err)
	}
	err := tu.Settings.Change(func(s *store.Settings) { s.Rating = 2700 })
	if d, failure := tu.Dashboards.Read(t.Context(), progress.AllSpeeds, nil); errors.Join(err, failure) != nil || d.Estimate != nil {
		t.Errorf("a master's estimate is %v: %v, %v", d.Estimate, err, failure)
	}
}

func TestAnEstimateNamesItsScaleBesideAnother(t *testing.T) {
	e, trend := progress.Estimate{Scale: pgn.RatingScaleOf(pgn.Lichess, pgn.Rapid)}, history.Trend{Site: pgn.ChessCom, Speed: pgn.Rapid, Ratings: []int{824}}
	if got := e.ScaleBeside(trend); got != " in lichess.org rapid" {
		t.Errorf("beside Chess.com: %q", got)
	}
	if trend.Site = pgn.Lichess; e.ScaleBeside(trend) != "" {
		t.Errorf("beside its own: %q", e.ScaleBeside(trend))
	}
}
