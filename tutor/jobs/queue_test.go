package jobs_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/jobs"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

const scholars = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"

func entries(t *testing.T, tu *tutortest.Tutor) []store.Entry {
	t.Helper()
	all, err := tu.Library.CurrentEntries(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func anyWaits(t *testing.T, tu *tutortest.Tutor) bool {
	return slices.ContainsFunc(entries(t, tu), func(e store.Entry) bool { return e.AwaitsReview() })
}

// await waits for a status of the queue that passes a test.
func await(t *testing.T, q *jobs.Queue, test func(jobs.Status) bool) {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	for {
		s, _, err := q.Next(ctx)
		if err != nil || s.Err != nil {
			t.Fatal(err, s.Err)
		}
		if test(s) {
			return
		}
	}
}

func TestTheQueueWakesByItselfAndGoesOnAfterAPause(t *testing.T) {
	tu := tutortest.New(t)
	tutortest.Store(t, tu, scholars, "")
	tutortest.Store(t, tu, `[White "ann"] *`, "white")
	defer tu.Queue.Start(t.Context())()
	tutortest.Store(t, tu, scholars, "black")
	await(t, tu.Queue, func(s jobs.Status) bool { return !s.Working && !anyWaits(t, tu) && s.Refreshes > 0 })
	if p, err := tu.Profiles.Open(); err != nil || p.Mistakes != 1 || p.Unscored != 0 || entries(t, tu)[2].Reviewed != 0 {
		t.Errorf("the profile has %d mistakes and %d games unscored: %v", p.Mistakes, p.Unscored, err)
	}
	tu.Queue.Pause(true)
	tutortest.Store(t, tu, scholars, "black")
	if await(t, tu.Queue, func(s jobs.Status) bool { return s.Paused && !s.Working }); !anyWaits(t, tu) {
		t.Error("a game was reviewed during the pause")
	}
	tu.Queue.Pause(false)
	await(t, tu.Queue, func(s jobs.Status) bool { return !s.Working && !anyWaits(t, tu) })
}

func TestACancelledRunHasDoneTheLatestGamesAndTheNextDoesTheRest(t *testing.T) {
	tu := tutortest.New(t)
	for _, year := range []string{"2020", "2025", "2021", "2022", "2023", "2019", "2024", "2018"} {
		tutortest.Store(t, tu, `[Date "`+year+`"] `+scholars, "white")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := tu.Worker.ReviewAll(ctx, func(p jobs.Progress) {
		if p.Done > 2 {
			cancel()
		}
	})
	all := entries(t, tu)
	if err == nil || all[0].Reviewed+all[1].Reviewed == 0 || all[7].Reviewed != 0 {
		t.Fatalf("%v: %+v", err, all)
	}
	if _, err := tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {}); err != nil || anyWaits(t, tu) {
		t.Error(err)
	}
}

// allergic returns real Stockfish behind a filter that dies at a move.
func allergic(t *testing.T, move string) string {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	filter := `while read -r line; do case $line in *` + move + `*) exit;; esac; echo "$line"; done | `
	return shellquote.Join("sh", "-c", filter+shellquote.Join(enginetest.Stockfish(t)...))
}

func TestAGameThatAlwaysFailsIsSetAsideAndHoldsUpNoOther(t *testing.T) {
	tu := tutortest.Open(t, t.TempDir(), allergic(t, "h2h4"))
	tutortest.Store(t, tu, `[Date "2020.01.01"] `+scholars, "black")
	cursed := tutortest.Store(t, tu, `[Date "2024.01.01"] 1. h4 e5 2. g3 0-1`, "white")
	at, err := tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {})
	all := entries(t, tu)
	if err != nil || at.Done != 1 || len(at.SetAside) != 1 || !strings.Contains(all[0].SetAside, "engine failed") || all[1].Reviewed == 0 {
		t.Fatalf("%+v, %v: %+v", at, err, all)
	}
	if at, err = tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {}); err != nil || at.Total != 0 || at.SetAside != nil {
		t.Errorf("the next run: %+v, %v", at, err)
	}
	cured := tutortest.Open(t, tu.Home, "")
	if _, err := cured.Library.Review(t.Context(), cursed, library.ReviewOptions{Effort: review.Quick}); err != nil || entries(t, tu)[0].SetAside != "" {
		t.Errorf("after a review on request: %v, %+v", err, entries(t, tu)[0])
	}
}

func TestAnEngineThatFailsOnEverythingSetsNoGameAside(t *testing.T) {
	tu := tutortest.Open(t, t.TempDir(), allergic(t, "position"))
	tutortest.Store(t, tu, scholars, "black")
	if _, err := tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {}); !errors.Is(err, uci.ErrFailed) || !anyWaits(t, tu) {
		t.Errorf("%v: %+v", err, entries(t, tu))
	}
}

func TestAGameThatWasSurveyedWithNoProbesKeepsItsCauseUntilTheyAreMade(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0", "black")
	_, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick, Explain: library.ExplainNone})
	if err = errors.Join(err, tu.Library.SaveSurvey(g, store.Survey{Side: "black", Options: blindspot.Survey{}, Done: true})); err != nil {
		t.Fatal(err)
	}
	for _, wantsProbes := range []bool{true, false} {
		p, err := tu.Profiles.Refresh(t.Context(), func(int, int) {})
		if err != nil || p.Games[0].Untested != wantsProbes || p.Games[0].Events[0].Cause != cause.AllowedMate {
			t.Fatalf("the game shows %+v: %v", p.Games[0], err)
		}
		if _, err := tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {}); err != nil {
			t.Fatal(err)
		}
	}
}
