//go:build unix

package endtoend

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/kballard/go-shellquote"

	"kibitz/analysis/review"
	"kibitz/engine/crash"
	"kibitz/engine/enginetest"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

// panicOnSignal gives the program under test a bug in a background goroutine, which SIGUSR1 sets off.
func panicOnSignal() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	go func() {
		defer crash.Guard()
		<-signals
		panic("a planted bug")
	}()
}

// says runs a command, and makes sure of whether it succeeds and of some of its words.
func says(t *testing.T, cmd *exec.Cmd, succeeds bool, want string) {
	t.Helper()
	if said, err := cmd.CombinedOutput(); (err == nil) != succeeds || !strings.Contains(string(said), want) {
		t.Errorf("%v should say %q, and says %s (%v)", cmd.Args[1:], want, said, err)
	}
}

func (u *terminal) resize(width, height uint16) {
	u.t.Helper()
	u.mu.Lock()
	u.screen.Resize(int(width), int(height))
	u.mu.Unlock()
	must(u.t, pty.Setsize(u.keys, &pty.Winsize{Cols: width, Rows: height}))
	must(u.t, u.cmd.Process.Signal(syscall.SIGWINCH))
}

func TestTheTerminalSurvivesResizingSuspensionAndAPanic(t *testing.T) {
	home := newHome(t)
	u := onTerminal(t, home, "--version")
	u.waitFor("kibitz version")
	u.ended()
	u.restored()

	u = onTerminal(t, home, "drill")
	u.waitFor("card 1 of")
	u.resize(40, 10)
	u.waitFor("80x24")
	u.resize(100, 30)
	u.waitFor("card 1 of")

	u.press("\x1a")
	var status syscall.WaitStatus
	if _, err := syscall.Wait4(u.cmd.Process.Pid, &status, syscall.WUNTRACED, nil); err != nil || !status.Stopped() {
		t.Fatalf("after ctrl+z the status is %v: %v", status, err)
	}
	u.restored()
	must(t, u.cmd.Process.Signal(syscall.SIGCONT))
	u.waitFor("card 1 of")

	must(t, u.cmd.Process.Signal(syscall.SIGUSR1))
	u.ended()
	u.restored()
	u.waitFor("a planted bug")
}

func TestADamagedDatabaseIsExplainedAndRestored(t *testing.T) {
	student, backup := tutortest.Open(t, newHome(t), ""), filepath.Join(t.TempDir(), "backup.db")
	tutortest.Store(t, student, `[White "Ann"] 1. e4 e5 1-0`, "white")
	says(t, kibitz(t, student.Home, "backup", backup), true, backup)
	says(t, kibitz(t, student.Home, "backup", backup), false, "exists already")
	must(t, os.Truncate(student.DB.Path(), 9000))
	says(t, kibitz(t, student.Home, "export"), false, "kibitz restore")
	says(t, kibitz(t, student.Home, "restore", backup), true, "is kept as "+student.DB.Path()+".before-")
	says(t, kibitz(t, student.Home, "export"), true, "Ann")
}

// A limit on the size of files stands in for the disk: first in the database's header, then in its growth.
func TestAFullDiskIsReportedAndDamagesNothing(t *testing.T) {
	home, games := t.TempDir(), randomGames(t)
	for _, blocks := range []string{"8", "128"} {
		limited := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f `+blocks+`; exec "$@"`, "sh", os.Args[0], "import", games)
		limited.Env = kibitz(t, home).Env
		says(t, limited, false, "file too large")
	}
	says(t, kibitz(t, home, "import", games, "--json"), true, `"imported":600`)

	// The reader of a pipe that goes away, as head does, is no error to report.
	export := kibitz(t, home, "export")
	reader, writer, err := os.Pipe()
	must(t, errors.Join(err, reader.Close()))
	var complaint strings.Builder
	export.Stdout, export.Stderr = writer, &complaint
	if err := errors.Join(export.Run(), writer.Close()); err == nil || complaint.Len() > 0 {
		t.Errorf("into a closed pipe: %v, %s", err, &complaint)
	}
}

func TestTwoScreensAndAnImportAtOnceLoseNothing(t *testing.T) {
	student := tutortest.Open(t, newHome(t), "")
	all := []activity{playing(t, student), drilling(t, student), importing(t, student)}
	terminals := []*terminal{onTerminal(t, student.Home, all[0].args...), onTerminal(t, student.Home, all[1].args...)}
	deadline := time.Now().Add(patience)
	terminals[0].follow(all[0].cues[:2], deadline) // so that its game is the first
	terminals = append(terminals, onTerminal(t, student.Home, all[2].args...))
	seen := make(chan int, len(all))
	for i, cues := range [][]cue{all[0].cues[2:], all[1].cues, all[2].cues} {
		go func() { seen <- terminals[i].follow(cues, deadline) - len(cues) }()
	}
	for range all {
		if missed := <-seen; missed != 0 {
			t.Errorf("%d cues were not shown", -missed)
		}
	}
	for i, a := range all {
		_ = terminals[i].cmd.Process.Kill()
		a.check(len(a.cues))
	}
}

func TestAReviewCancelledTwentyTimesLeavesNoEngine(t *testing.T) {
	started := filepath.Join(t.TempDir(), "engines")
	engine := append([]string{"sh", "-c", `echo $$ >> "$0"; exec "$@"`, started}, enginetest.Stockfish(t)...)
	student := tutortest.Open(t, t.TempDir(), shellquote.Join(engine...))
	game := tutortest.Store(t, student, "1. a4 h5 2. Ra3 Rh6 3. Rg3 Rb6 4. h4 a5 *", "white")
	_, err := student.Library.Review(t.Context(), tutortest.Store(t, student, "1. a3 *", ""), library.ReviewOptions{Effort: review.Quick})
	must(t, err) // so that there are engines to leave, however slowly they start
	for i := range 20 {
		ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i*i)*time.Millisecond/4)
		if _, err := student.Library.Review(ctx, game, library.ReviewOptions{Effort: review.Deep}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a cancelled review gave %v", err)
		}
		cancel()
	}
	student.Close()
	pids, err := os.ReadFile(started)
	must(t, err)
	for word := range strings.FieldsSeq(string(pids)) {
		if pid, _ := strconv.Atoi(word); !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			t.Errorf("engine %d is still there", pid)
		}
	}
}
