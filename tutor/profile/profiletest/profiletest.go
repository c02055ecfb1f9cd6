// Package profiletest gives tests a student who has a blindspot.
package profiletest

import (
	"sync"
	"testing"

	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

// Mated is a game whose one mistake of Black's, the move at index 5, has the key "allowedMate".
const Mated = `[White "Ann"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`

// analyses holds the reviews made so far, by the game's last position, so that each is searched once.
var analyses sync.Map

// New returns a tutor whose student has played Mated so many times, long ago. The games are not surveyed.
func New(t testing.TB, games int) *tutortest.Tutor {
	t.Helper()
	tu := tutortest.New(t)
	for range games {
		Add(t, tu, `[Date "2020.01.01"] `+Mated, false)
	}
	return tu
}

// Add stores a reviewed game that the student played as Black. It is a new game if fresh, and else history.
func Add(t testing.TB, tu *tutortest.Tutor, text string, fresh bool) store.GameID {
	t.Helper()
	g := tutortest.Store(t, tu, text, "black", func(g *store.Game) { g.Fresh = fresh })
	analysis, ok := analyses.Load(g.Score.Final.Key())
	if !ok {
		r, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick})
		if err != nil {
			t.Fatal(err)
		}
		analysis, _ = analyses.LoadOrStore(g.Score.Final.Key(), r.Analysis)
	}
	if err := tu.Library.SaveAnalysis(g, analysis.(review.Analysis)); err != nil {
		t.Fatal(err)
	}
	return g.ID
}
