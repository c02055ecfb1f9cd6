package uci_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// scripted returns a pool of engines that answer "go" by running shell commands.
func scripted(t *testing.T, onGo string) *uci.Pool {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	script := `while read word rest; do case $word in uci) echo id name Fake; echo option name MultiPV type spin; echo uciok;; isready) echo readyok;; go) ` + onGo + `;; esac; done`
	pool := uci.NewPool([]string{"sh", "-c", script}, 1)
	t.Cleanup(pool.Close)
	return pool
}

func TestSearchScoresSeveralLinesForTheSideToMove(t *testing.T) {
	p := rulestest.Position(t, "6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w", "")
	r, err := enginetest.Pool(t).Search(t.Context(), uci.Live, uci.Request{Position: p, Nodes: 20_000, Lines: 3})
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Lines) != 3 || r.Lines[0].Score.Mate != 1 || r.Lines[1].Score.Mate != 1 || r.Lines[2].Score.Mate == 1 {
		t.Errorf("got %v, want two mates in one and a third move", r.Lines)
	}
}

func TestSearchKeepsToTheMovesGivenAndStopsWhenAsked(t *testing.T) {
	only := rulestest.Line(t, rules.Start(), "g4")
	r, err := enginetest.Pool(t).Search(t.Context(), uci.Background, uci.Request{
		Position: rules.Start(), Depth: 99, Only: only, Until: func(r uci.Result) bool { return r.Best().Depth == 5 },
	})
	if err != nil || r.Best().First() != only[0] || r.Best().Depth != 5 || len(r.Trace) != 5 {
		t.Errorf("got %v, %v; want g4 at depth 5", r, err)
	}
}

func TestLiveSearchDoesNotWaitForBackgroundOnesAndCancellingFreesThem(t *testing.T) {
	pool := uci.NewPool(enginetest.Stockfish(t), 1)
	defer pool.Close()
	ctx, cancel := context.WithCancel(t.Context())
	busy, done := make(chan bool, 100), make(chan error)
	go func() {
		_, err := pool.Search(ctx, uci.Background, uci.Request{Position: rules.Start(), Depth: 99, Until: func(uci.Result) bool { busy <- true; return false }})
		done <- err
	}()
	<-busy
	quick := uci.Request{Position: rules.Start(), Depth: 2}
	if _, err := pool.Search(t.Context(), uci.Live, quick); err != nil {
		t.Error(err)
	}
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
	if r, err := pool.Search(t.Context(), uci.Background, quick); err != nil || r.Best().Depth != 2 {
		t.Errorf("the next search gave %v, %v", r, err)
	}
}

func TestBoundsUnfinishedDepthsAndIllegalTailsAreLeftOut(t *testing.T) {
	pool := scripted(t, `echo info depth 3 multipv 1 score cp 20 pv e2e4 e7e5 e4e5; echo info depth 3 multipv 2 score cp 10 pv d2d4
		echo info depth 4 multipv 1 score cp 900 lowerbound pv a2a3; echo info depth 4 multipv 1 score cp 25 pv e2e4
		echo info depth 3 multipv 2 score cp 10 pv d2d4; echo bestmove e2e4`)
	r, err := pool.Search(t.Context(), uci.Live, uci.Request{Position: rules.Start(), Nodes: 1, Lines: 2})
	want := []uci.Line{
		{Score: uci.Score{Centipawns: 20}, Moves: rulestest.Line(t, rules.Start(), "e4 e5"), Depth: 3},
		{Score: uci.Score{Centipawns: 10}, Moves: rulestest.Line(t, rules.Start(), "d4"), Depth: 3},
	}
	if diff := cmp.Diff(want, r.Lines); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestALaterBoundLimitsTheScoreButIsNotALine(t *testing.T) {
	pool := scripted(t, `echo info depth 3 score cp 20 pv e2e4 e7e5; echo info depth 4 score cp -30 upperbound pv e2e4; echo bestmove e2e4`)
	r, err := pool.Search(t.Context(), uci.Live, uci.Request{Position: rules.Start(), Nodes: 1})
	if err != nil || r.Best().Score.Centipawns != 20 || r.Bounded().Score.Centipawns != -30 || len(r.Bounded().Moves) != 2 {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestACrashedEngineIsReplaced(t *testing.T) {
	mark := filepath.Join(t.TempDir(), "crashed")
	pool := scripted(t, `[ -e `+mark+` ] || { touch `+mark+`; exit 1; }; echo info depth 1 score cp 5 pv e2e4; echo bestmove e2e4`)
	r, err := pool.Search(t.Context(), uci.Live, uci.Request{Position: rules.Start(), Depth: 1})
	if _, crashed := os.Stat(mark); err != nil || crashed != nil || r.Best().Score.Centipawns != 5 {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestAFailingEngineIsNamedWithItsFault(t *testing.T) {
	for script, want := range map[string]string{
		"exit 1": "Fake stopped unexpectedly",
		"echo info depth 1 score cp 5 pv e2e5; echo bestmove e2e5":      "Fake answered without a legal",
		"echo blah; echo bestmove":                                      "Fake answered without a legal",
		"while :; do echo info depth 1; echo readyok; sleep 0.01; done": "Fake has stopped answering",
		"sleep 60": "Fake has stopped answering",
	} {
		err := scripted(t, script).With(t.Context(), uci.Live, func(ctx context.Context, e *uci.Engine) error {
			if strings.Contains(script, "sleep") {
				e.SetPatience(20 * time.Millisecond)
			}
			_, err := e.Search(ctx, uci.Request{Position: rules.Start(), Depth: 1})
			return err
		})
		if !errors.Is(err, uci.ErrFailed) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", script, err, want)
		}
	}
}

func TestAnEngineThatIgnoresItsLimitIsStopped(t *testing.T) {
	pool := scripted(t, `echo info depth 9 nodes 900000 score cp 5 pv e2e4; until [ "$word" = stop ]; do read word rest; done; echo bestmove e2e4`)
	for _, r := range []uci.Request{{Position: rules.Start(), Nodes: 1000}, {Position: rules.Start(), Depth: 8}} {
		if result, err := pool.Search(t.Context(), uci.Live, r); err != nil || result.Best().Depth != 9 {
			t.Errorf("got %v, %v", result, err)
		}
	}
}

func TestALineSurvivesTextAndAChangeOfSide(t *testing.T) {
	p := rulestest.Position(t, rules.StartFEN, "f3")
	line := uci.Line{Score: uci.Score{Mate: 2}, Moves: rulestest.Line(t, p, "e5 g4 Qh4"), Depth: 7}
	text, _ := line.MarshalText()
	var read uci.Line
	if err := read.UnmarshalText(text); err != nil || !cmp.Equal(read, line) {
		t.Errorf("%s was read as %v, %v", text, read, err)
	}
	if rest := line.Rest(); rest.Score.Mate != -1 || !cmp.Equal(rest.After(line.First()), line) {
		t.Errorf("the rest is %v", rest)
	}
}

func TestParseCommandNamesAMissingProgram(t *testing.T) {
	if _, err := uci.ParseCommand("no-such-engine --flag"); err == nil || !strings.Contains(err.Error(), "no-such-engine") {
		t.Errorf("got %v", err)
	}
}
