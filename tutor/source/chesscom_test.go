package source_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kibitz/engine/pgn"
	"kibitz/tutor/source"
	"kibitz/tutor/source/sourcetest"
)

// The history's January is games 0 to 21, its February 22 to 49 and its March 50 to 80.
const february = "games/2025/02"

func TestChessComsOwnFailureIsRetried(t *testing.T) {
	server, l := sourcetest.New(t, history[:10]...), &library{site: pgn.ChessCom}
	server.Fail(sourcetest.InternalError, nil, sourcetest.InternalError, sourcetest.InternalError)
	l.fetch(t, 0)
	l.mustHold(t, history[:10])
}

func TestChessComsOwnFailureIsNoMissingUser(t *testing.T) {
	server, l := sourcetest.New(t, history[0]), &library{site: pgn.ChessCom}
	server.Break("stats", "games/archives")
	_, ratingErr := client.Rating(t.Context(), l.account())
	for _, err := range []error{ratingErr, l.try(t, 0)} {
		if err == nil || errors.Is(err, source.ErrNoAccount) || !strings.Contains(err.Error(), "try again later") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAMonthThatFailsIsReportedUntilItArrives(t *testing.T) {
	server, l := sourcetest.New(t, history[:60]...), &library{site: pgn.ChessCom}
	server.Break(february)
	for _, newest := range []int{60, 61, 62} {
		err := l.try(t, 0)
		if !errors.Is(err, source.ErrIncomplete) || !strings.Contains(err.Error(), "February 2025") || len(l.cursor.Failed) != 1 {
			t.Fatalf("got %v, and the cursor %+v", err, l.cursor)
		}
		l.mustHold(t, slices.Concat(history[:22], history[50:newest]))
		server.Add(history[newest])
	}
	server.Break()
	l.fetch(t, 0)
	l.mustHold(t, history[:63])
	if l.cursor.Pending() {
		t.Errorf("left %+v", l.cursor)
	}
}

func TestAMonthThatFailsInAFirstImportBringsNoMoreThanWasAskedFor(t *testing.T) {
	server, l := sourcetest.New(t, history[:60]...), &library{site: pgn.ChessCom}
	server.Break(february)
	if err := l.try(t, 15); !errors.Is(err, source.ErrIncomplete) {
		t.Fatalf("got %v", err)
	}
	server.Break()
	l.fetch(t, 0)
	l.mustHold(t, slices.Concat(history[17:22], history[45:60]))
}

func TestNoMixOfFailingMonthsAndLimitsLosesAGame(t *testing.T) {
	for seed := range uint64(10) {
		server, l := sourcetest.New(t, history[0]), &library{site: pgn.ChessCom}
		random := rand.New(rand.NewPCG(seed, 0))
		l.fetch(t, 0)
		for more := range slices.Chunk(history[1:], 17) {
			server.Add(more...)
			month := func() string { return history[random.IntN(len(history))].Ended.Format("games/2006/01") }
			server.Break(month(), month())
			_ = l.try(t, random.IntN(25))
		}
		server.Break()
		l.fetch(t, 0)
		l.mustHold(t, history)
	}
}
