package library_test

import (
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

func TestAGameReviewedBeforeTheTablesCameGainsTheirResults(t *testing.T) {
	folder, before, options := enginetest.Shared(t, "data/syzygy"), tutortest.New(t), library.ReviewOptions{Effort: review.Standard}
	g := tutortest.Store(t, before, `[FEN "8/4k3/8/8/3K4/4P3/8/8 w"] 1. e4 Kd6 2. e5+ Ke6 *`, "white")
	r, err := before.Library.Review(t.Context(), g, options)
	if err != nil || r.Moves[0].IsExact() || !before.Library.IsThorough(r) {
		t.Fatalf("%+v, %v", r.Moves[0], err)
	}
	t.Setenv("KIBITZ_SYZYGY", folder)
	after := tutortest.Open(t, before.Home, "")
	if after.Library.IsThorough(r) {
		t.Error("there is said to be nothing to gain")
	}
	if _, err = after.Library.Review(t.Context(), g, options); err == nil {
		r, err = after.Library.Open(g.ID)
	}
	if err != nil || !r.Moves[0].IsExact() || !r.Moves[3].IsExact() || r.Moves[0].Verdict != review.Blunder || !after.Library.IsThorough(r) {
		t.Errorf("%+v, %v", r.Moves, err)
	}
}
