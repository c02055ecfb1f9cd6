package uci_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// shell returns the command line of a script.
func shell(t *testing.T, script string) []string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	return []string{"sh", "-c", script}
}

func TestAnEngineIsAskedIfItIsReadyAndGivenTimeToQuit(t *testing.T) {
	log := filepath.Join(t.TempDir(), "log")
	e, err := uci.Start(t.Context(), shell(t, `exec 3>`+log+`; while read word rest; do echo $word >&3; case $word in
		uci) echo uciok;; isready) echo readyok;; go) echo info depth 1 score cp 5 pv e2e4; echo bestmove e2e4;;
		quit) sleep 0.02; echo tidied >&3; exit;; esac; done`))
	if err != nil {
		t.Fatal(err)
	}
	for i := range 3 {
		if i == 2 {
			e.Forget()
		}
		if _, err := e.Search(t.Context(), uci.Request{Position: rules.Start(), Depth: 1}); err != nil {
			t.Error(err)
		}
	}
	e.Close()
	heard, _ := os.ReadFile(log)
	want := "uci isready position go position go ucinewgame isready position go quit tidied"
	if !slices.Equal(strings.Fields(string(heard)), strings.Fields(want)) {
		t.Errorf("the engine heard %q", heard)
	}
}

func TestAnEngineThatIsNeverReadyAndDoesNotQuitIsKilled(t *testing.T) {
	e, err := uci.Start(t.Context(), shell(t, "echo uciok; sleep 60"))
	if err != nil {
		t.Fatal(err)
	}
	e.SetPatience(10 * time.Millisecond)
	began := time.Now()
	_, err = e.Search(t.Context(), uci.Request{Position: rules.Start(), Depth: 1})
	if took := time.Since(began); !errors.Is(err, uci.ErrFailed) || took > 10*time.Second {
		t.Errorf("got %v after %v", err, took)
	}
}

const (
	lacksLibrary    = `printf 'version GLIBC_2.35 not found\033[2J\n' >&2; exit 1`
	crashesInSearch = `while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) exit 4;; esac; done`
)

func TestAPoolPassesOverEnginesThatDoNotWork(t *testing.T) {
	working := enginetest.Stockfish(t)
	pool := uci.NewPoolOfFirstWorking([][]string{shell(t, lacksLibrary), shell(t, crashesInSearch), working}, 1)
	defer pool.Close()
	for _, priority := range []uci.Priority{uci.Live, uci.Background} {
		if _, err := pool.Search(t.Context(), priority, uci.Request{Position: rules.Start(), Depth: 1}); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(pool.Command(), working) || len(pool.Skipped()) != 2 {
		t.Errorf("uses %v, having skipped %v", pool.Command(), pool.Skipped())
	}
}

func TestWithNoWorkingEngineEachOnesOwnErrorIsGiven(t *testing.T) {
	pool := uci.NewPoolOfFirstWorking([][]string{shell(t, lacksLibrary), shell(t, crashesInSearch)}, 1)
	defer pool.Close()
	_, err := pool.Name(t.Context())
	if !errors.Is(err, uci.ErrFailed) {
		t.Fatalf("got %v", err)
	}
	for _, want := range []string{"GLIBC_2.35 not found", "exit status 4"} {
		if !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}
