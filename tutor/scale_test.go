package tutor_test

import (
	"math"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/tutortest"
)

func scaleOf(t *testing.T, tu *tutor.Tutor) float64 {
	t.Helper()
	analyst, err := tu.Analyst(t.Context(), uci.Live)
	if err != nil {
		t.Fatal(err)
	}
	return analyst.Scale
}

func TestAnEngineOnAnotherScaleGivesTheSameChances(t *testing.T) {
	quick := tutor.ReviewOptions{Effort: review.Quick}
	var chances []float64
	for _, tu := range []*tutor.Tutor{tutortest.New(t), tutortest.Disguised(t, t.TempDir(), "Doubler", "2")} {
		r, err := tu.Review(t.Context(), tutortest.Store(t, tu, "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 *", "white"), quick)
		if err != nil {
			t.Fatal(err)
		}
		chances = append(chances, r.Moves[5].Chance)
	}
	if math.Abs(chances[0]-chances[1]) > 0.02 {
		t.Errorf("a piece up is worth %.3f with Stockfish, and %.3f with its scores doubled", chances[0], chances[1])
	}
}

func TestAnEngineIsMeasuredOnceForEachName(t *testing.T) {
	home := t.TempDir()
	tu := tutortest.Disguised(t, home, "Stockfish 15.1", "3")
	if got := scaleOf(t, tu); got != 1 {
		t.Errorf("the reference engine's scale is %v", got)
	}
	if err := tu.DB.Update(func(tx *store.Tx) error { return store.EngineScales.Put(tx, "Known", 0.77) }); err != nil {
		t.Fatal(err)
	}
	if got := scaleOf(t, tutortest.Disguised(t, home, "Known", "3")); got != 0.77 {
		t.Errorf("an engine that was measured at 0.77 has the scale %v", got)
	}
	got := scaleOf(t, tutortest.Disguised(t, home, "Blank", "0"))
	if stored, err := store.EngineScales.Load(tu.DB, "Blank"); got != 1 || stored != 1 {
		t.Errorf("a new engine that scores everything 0 has the scale %v, stored as %v, %v", got, stored, err)
	}
}
