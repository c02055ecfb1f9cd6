package library_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

const scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 { mine } Nf6 (3... Qe7) 4. Qxf7# 1-0"

var quick = library.ReviewOptions{Effort: review.Quick}

func unstored(t *testing.T, text string) library.Game {
	t.Helper()
	score, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return library.Game{Score: score}
}

func TestAStoredReviewOpensWithNoEngine(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, scholarsMate, "black")
	if _, err := tu.Library.Review(t.Context(), g, quick); err != nil {
		t.Fatal(err)
	}
	later := tutortest.Open(t, tu.Home, "no-such-engine")
	r, err := later.Library.Review(t.Context(), g, library.ReviewOptions{})
	if err != nil || r.Moves[5].Verdict != review.Blunder {
		t.Fatalf("got %v, %v", r.Moves[5].Verdict, err)
	}
	if entries, _ := later.Library.Entries(); entries[0].Tallies[1].Blunders != 1 {
		t.Errorf("the game's row is %+v", entries[0])
	}
}

func TestGamesOfAFileAreReviewedInOrderAndLeaveNoTrace(t *testing.T) {
	tu, cut := tutortest.New(t), errors.New("cut short")
	games := func(yield func(library.Game, error) bool) {
		_ = yield(unstored(t, scholarsMate), nil) && yield(unstored(t, "1. d4 *"), nil) &&
			yield(unstored(t, `[Event "no moves"] *`), nil) && yield(library.Game{}, cut)
	}
	var lengths []int
	err := tu.Library.ReviewEach(t.Context(), games, quick, func(r library.Review) error {
		lengths = append(lengths, len(r.Moves))
		return nil
	})
	if !errors.Is(err, cut) || len(lengths) != 3 || lengths[0] != 7 || lengths[1] != 1 {
		t.Errorf("delivered games of %v moves, then %v", lengths, err)
	}
	if entries, _ := tu.Library.Entries(); len(entries) > 0 {
		t.Errorf("%d games were stored", len(entries))
	}
}

func TestACancelledBatchSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	one := func(yield func(library.Game, error) bool) { yield(unstored(t, scholarsMate), nil) }
	if err := tutortest.New(t).Library.ReviewEach(ctx, one, quick, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAnAnnotatedGameKeepsItsNotesAndCanBeAnnotatedAgain(t *testing.T) {
	tu := tutortest.New(t)
	g := unstored(t, scholarsMate)
	g.Game = store.Game{Notes: map[int]string{5: "attack } the queen"}}
	annotate := func(g library.Game) string {
		r, err := tu.Library.Review(t.Context(), g, quick)
		if err != nil {
			t.Fatal(err)
		}
		return tu.Library.Annotated(r).String()
	}
	once := annotate(g)
	flat := strings.Join(strings.Fields(once), " ")
	for _, want := range []string{"mine", "(3... Qe7)", "Nf6 $4 { [%eval #1] My note: attack ) the queen [kibitz: Blunder.", "4. Qxf7# 1-0"} {
		if !strings.Contains(flat, want) {
			t.Errorf("%q is not in\n%s", want, once)
		}
	}
	if twice := annotate(unstored(t, once)); twice != once {
		t.Errorf("annotated again, it is\n%s\nand not\n%s", twice, once)
	}
}

func TestAQuickReviewThatEndsLastKeepsTheDeeperOne(t *testing.T) {
	tu := tutortest.New(t)
	g, overtaken := tutortest.Store(t, tu, scholarsMate, "black"), quick
	overtaken.Progress = func(review.Analysis, int, int) {
		if _, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Standard}); err != nil {
			t.Error(err)
		}
	}
	if _, err := tu.Library.Review(t.Context(), g, overtaken); err != nil {
		t.Fatal(err)
	}
	if entries, _ := tu.Library.Entries(); entries[0].Reviewed != review.Standard {
		t.Errorf("the stored review is %v", entries[0].Reviewed)
	}
}

func TestASeriousGameIsNotReviewedUntilItIsOver(t *testing.T) {
	g := unstored(t, "1. e4 e5 2. Ba6 *")
	g.Ongoing = true
	if r, err := tutortest.New(t).Library.Review(t.Context(), g, quick); err == nil || r.Moves != nil {
		t.Errorf("got %d moves, %v", len(r.Moves), err)
	}
}

func TestReasonsAreTestedAsAskedAndTheirProbesAreStored(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 c6 2. d4 d5 3. exd5 cxd5 4. Nc3 Nf6 5. Bf4 Nc6 6. Nb5 a6 7. Nc7+ *", "black")
	tested := func(explain library.Explain) (errors, all bool) {
		r := must(tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick, Explain: explain}))
		stored := must(tutortest.Open(t, tu.Home, "no-such-engine").Library.Open(g.ID))
		if tu.Library.Remarks(r)[11].Text != tu.Library.Remarks(stored)[11].Text {
			t.Errorf("the stored review says %q", tu.Library.Remarks(stored)[11].Text)
		}
		return tu.Library.IsExplained(stored), !slices.ContainsFunc(stored.Moves, func(m review.Move) bool { return !cause.IsTested(m) })
	}
	for _, c := range []struct {
		explain     library.Explain
		errors, all bool
	}{{library.ExplainNone, false, false}, {library.ExplainErrors, true, false}, {library.ExplainAll, true, true}} {
		if errors, all := tested(c.explain); errors != c.errors || all != c.all {
			t.Errorf("with %d, the errors are tested: %v, and all moves: %v", c.explain, errors, all)
		}
	}
}
