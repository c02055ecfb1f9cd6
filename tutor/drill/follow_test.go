package drill_test

import (
	"errors"
	"slices"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/library"
	"kibitz/tutor/profile/profiletest"
)

// failedOwnCard returns a student who failed the card of their one mistake, 3...Nf6, the day before.
func failedOwnCard(t *testing.T) (*drilltest.Student, library.Game) {
	s := drilltest.New(t)
	id := profiletest.Add(t, s.Tutor, profiletest.Mated, false)
	answer(t, s, must(s.Drills.Deal(drill.Request{Kind: "own"})).Cards[0], false)
	s.Time = s.Time.AddDate(0, 0, 1)
	return s, must(s.Library.Game(id))
}

func wantDue(t *testing.T, s *drilltest.Student, want int) []drill.Card {
	t.Helper()
	cards := must(s.Drills.Deal(drill.Request{Kind: "own"})).Cards
	if due := must(s.Drills.History()).Due; due != want || len(cards) != want {
		t.Fatalf("%d cards are due and %d are dealt, want %d", due, len(cards), want)
	}
	return cards
}

// deepen stores a deeper review of a game, which has found something else.
func deepen(t *testing.T, s *drilltest.Student, g library.Game, edit func(positions []review.Evaluation)) {
	t.Helper()
	a := must(s.Library.Open(g.ID)).Analysis
	for i := range a.Positions {
		a.Positions[i].Effort = review.Deep
	}
	edit(a.Positions)
	if err := s.Library.SaveAnalysis(g, a); err != nil {
		t.Fatal(err)
	}
}

func TestACardGoesWhenADeeperReviewClearsItsMove(t *testing.T) {
	s, g := failedOwnCard(t)
	wantDue(t, s, 1)
	deepen(t, s, g, func(positions []review.Evaluation) {
		positions[6].Best = uci.Line{Score: positions[5].Best.Score.Negated(), Moves: positions[6].Best.Moves}
	})
	wantDue(t, s, 0)
}

func TestACardTakesTheSolutionOfADeeperReview(t *testing.T) {
	s, g := failedOwnCard(t)
	better := rulestest.Line(t, g.Score.Final.History()[5], "Nh6")
	deepen(t, s, g, func(positions []review.Evaluation) { positions[5].Best.Moves, positions[5].Rivals = better, nil })
	if c := wantDue(t, s, 1)[0]; c.Best.First() != better[0] || !slices.Equal(c.Accepted, better) || c.Memory.Lapses != 1 {
		t.Errorf("the card is %+v", c.Card)
	}
}

func TestACardGoesAndComesBackWithItsGame(t *testing.T) {
	s, g := failedOwnCard(t)
	for _, seat := range []store.Seat{"", "white", "black"} {
		if err := s.Library.ChooseSeat(g.ID, seat); err != nil {
			t.Fatal(err)
		}
		if due := must(s.Drills.History()).Due; (due == 1) != (seat == "black") {
			t.Errorf("as %q, %d cards are due", seat, due)
		}
	}
	must(s.Library.MarkMouseSlip(g.ID, 5, true))
	wantDue(t, s, 0)
	must(s.Library.MarkMouseSlip(g.ID, 5, false))
	wantDue(t, s, 1)
}

func TestACardOutlastsItsGameUnlessItWasGoneBefore(t *testing.T) {
	for seat, want := range map[store.Seat]int{"black": 1, "": 0} {
		s, g := failedOwnCard(t)
		if err := errors.Join(s.Library.ChooseSeat(g.ID, seat), s.Library.Delete(g.ID)); err != nil {
			t.Fatal(err)
		}
		wantDue(t, s, want)
	}
}
