package tutor_test

import (
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/tutortest"
)

func TestStrengthPoolsTheStudentsOwnUnaidedGames(t *testing.T) {
	const moves = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
	tu := tutortest.New(t)
	reviewed := func(text string, seat store.Seat) tutor.Review {
		r, err := tu.Review(t.Context(), tutortest.Store(t, tu, text, seat), tutor.ReviewOptions{Effort: review.Quick})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	own := reviewed(moves, "black")
	reviewed(moves, "")
	reviewed(`[TimeControl "60+0"] `+moves, "white")
	tutortest.Store(t, tu, moves, "white")
	if _, err := tu.EditGame(reviewed(moves, "white").Game.ID, func(g *store.Game) { g.Assisted = true }); err != nil {
		t.Fatal(err)
	}
	entries, err := tu.Entries()
	if err != nil {
		t.Fatal(err)
	}
	want := tutor.Strength{Estimate: tu.GameStrength(own, rules.Black), Games: 1}
	for _, pass := range []string{"worked out", "stored"} {
		if got, err := tu.Strength(entries); got != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", pass, got, err, want)
		}
	}
	if stored, err := store.Strengths.Load(tu.DB, own.Game.ID); stored.Moves != 3 {
		t.Errorf("the stored evidence is %v, %v", stored, err)
	}
}
