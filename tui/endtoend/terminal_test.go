//go:build unix

package endtoend

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/kballard/go-shellquote"

	"kibitz/engine/enginetest"
	"kibitz/tui/cli"
)

// asKibitz is set in the environment of a test binary that is to be the program, which saves building it.
const asKibitz = "KIBITZ_TEST_AS_PROGRAM"

// patience is for a very busy machine; nothing waits this long unless it has failed.
const patience = 2 * time.Minute

func TestMain(m *testing.M) {
	if os.Getenv(asKibitz) != "" {
		panicOnSignal()
		status := cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
		leaveStatus()
		os.Exit(status)
	}
	os.Exit(m.Run())
}

// statusFile names, in the program's environment, a file for Linux's last report on the process. The peak memory
// that its parent is told of may be the parent's own.
const statusFile = "KIBITZ_TEST_STATUS_FILE"

func leaveStatus() {
	if file := os.Getenv(statusFile); file != "" {
		status, _ := os.ReadFile("/proc/self/status")
		_ = os.WriteFile(file, status, 0o600) // whoever asked finds it missing
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// kibitz returns the program with a data folder. It can download only from a closed port on loopback.
func kibitz(t testing.TB, home string, args ...string) *exec.Cmd {
	enginetest.Stockfish(t) // which the program finds for itself
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asKibitz+"=1", "KIBITZ_HOME="+home, "KIBITZ_DOWNLOAD_URL=http://127.0.0.1:1",
		"KIBITZ_LLM=", "TERM=xterm-256color", "LC_ALL=C.UTF-8", "GORACE=halt_on_error=1") // or a kill would hide a race
	return cmd
}

// terminal is the program on a pseudo-terminal, with real Stockfish.
type terminal struct {
	t        testing.TB
	cmd      *exec.Cmd
	keys     *os.File
	tty      *os.File
	modes    *term.State // before the program ran
	lifeline *os.File    // each engine writes a line to it, and it ends when the program and all of them have

	mu     sync.Mutex
	screen *vt.Emulator
	drawn  chan struct{} // holds a signal if the screen has changed
}

func onTerminal(t testing.TB, home string, args ...string) *terminal {
	t.Helper()
	return onTerminalOf(t, 80, 24, home, args...)
}

func onTerminalOf(t testing.TB, width, height uint16, home string, args ...string) *terminal {
	t.Helper()
	engine := append([]string{"sh", "-c", `echo engine >&3; exec "$@"`, "sh"}, enginetest.Stockfish(t)...)
	u := &terminal{t: t, screen: vt.NewEmulator(int(width), int(height)), drawn: make(chan struct{}, 1)}
	u.cmd = kibitz(t, home, append(args, "--engine", shellquote.Join(engine...))...)
	var err error
	u.keys, u.tty, err = pty.Open()
	must(t, err)
	must(t, pty.Setsize(u.keys, &pty.Winsize{Cols: width, Rows: height}))
	u.modes, err = term.GetState(u.tty.Fd())
	must(t, err)
	var held *os.File
	u.lifeline, held, err = os.Pipe()
	must(t, err)
	u.cmd.Stdin, u.cmd.Stdout, u.cmd.Stderr, u.cmd.ExtraFiles = u.tty, u.tty, u.tty, []*os.File{held}
	u.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // ctrl+z stops the whole group
	must(t, u.cmd.Start())
	must(t, held.Close())
	go func() { _, _ = io.Copy(u, u.keys) }()
	go func() { _, _ = io.Copy(u.keys, u.screen) }() // the terminal's answers to the program's questions
	t.Cleanup(func() {
		_ = u.cmd.Wait()
		for _, file := range []*os.File{u.tty, u.keys, u.lifeline} {
			_ = file.Close()
		}
	})
	return u
}

// Write takes the program's output.
func (u *terminal) Write(output []byte) (int, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	select {
	case u.drawn <- struct{}{}:
	default:
	}
	return u.screen.Write(output)
}

func (u *terminal) text() string {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.screen.String()
}

func (u *terminal) press(keys string) {
	u.t.Helper()
	_, err := u.keys.WriteString(keys)
	must(u.t, err)
}

func (u *terminal) waitUntil(what string, holds func(*vt.Emulator) bool) {
	u.t.Helper()
	for deadline := time.Now().Add(patience); ; u.awaitChange(20 * time.Millisecond) {
		u.mu.Lock()
		done, text := holds(u.screen), u.screen.String()
		u.mu.Unlock()
		if done {
			return
		}
		if time.Now().After(deadline) {
			u.t.Fatalf("waited in vain for %s:\n%s", what, text)
		}
	}
}

func (u *terminal) awaitChange(longest time.Duration) {
	select {
	case <-u.drawn:
	case <-time.After(longest):
	}
}

func (u *terminal) waitFor(text string) {
	u.t.Helper()
	u.waitUntil(text, func(screen *vt.Emulator) bool { return strings.Contains(screen.String(), text) })
}

// ended waits for the program and all its engines to end, and reports whether it had any.
func (u *terminal) ended() (hadEngines bool) {
	u.t.Helper()
	must(u.t, u.lifeline.SetReadDeadline(time.Now().Add(patience)))
	engines, err := io.ReadAll(u.lifeline)
	if err != nil {
		u.t.Fatalf("of the engines %q, some process still runs: %v", engines, err)
	}
	_ = u.cmd.Wait()
	return len(engines) > 0
}

// exited waits for the program to end, makes sure that it had engines and has left none, and returns its status.
func (u *terminal) exited() int {
	u.t.Helper()
	if !u.ended() {
		u.t.Fatal("no engine was started")
	}
	return u.cmd.ProcessState.ExitCode()
}

// restored makes sure that the terminal is as the program found it.
func (u *terminal) restored() {
	u.t.Helper()
	u.waitUntil("the shell's screen and cursor", func(screen *vt.Emulator) bool { return !screen.IsAltScreen() && !screen.CursorHidden() })
	if modes, err := term.GetState(u.tty.Fd()); err != nil || !reflect.DeepEqual(modes, u.modes) {
		u.t.Errorf("the terminal's modes are %+v, were %+v: %v", modes, u.modes, err)
	}
}
