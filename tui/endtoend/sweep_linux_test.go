package endtoend

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/sys/unix"

	"kibitz/tutor/tutortest"
)

var (
	folders = flag.String("folders", "", "where the sweep keeps its data folders for later runs; by default it removes them")
	tours   = flag.Int("tours", 5, "how often the sweep goes through the screens")
)

// histories are a new student's, and ten times a heavy user's.
var histories = []history{{games: 200, drillDays: 7}, {games: 50_000, drillDays: 5 * 365}}

// BenchmarkSweep times whole processes: each screen and each command, on a short history and on a long one.
func BenchmarkSweep(b *testing.B) {
	for _, h := range histories {
		b.Run(fmt.Sprint(h.games), func(b *testing.B) {
			home := filepath.Join(cmp.Or(*folders, b.TempDir()), fmt.Sprint(h.games))
			if _, err := os.Stat(home); err != nil {
				h.make(b, home)
			}
			withDatabase(b, home, func(file *os.File) error {
				_, err := io.Copy(io.Discard, file) // into the system's cache
				return err
			})
			b.Run("screen", func(b *testing.B) { sweepScreens(b, home) })
			b.Run("command", func(b *testing.B) { sweepCommands(b, home) })
			b.Run("uncached", func(b *testing.B) { sweepUncached(b, home) })
		})
	}
}

func withDatabase(b *testing.B, home string, use func(*os.File) error) {
	file, err := os.Open(filepath.Join(home, "kibitz.db"))
	must(b, err)
	must(b, errors.Join(use(file), file.Close()))
}

// cost is what some work took.
type cost struct {
	wait, processor time.Duration
	memory
}

// memory is kibitz's, without its engines, in megabytes.
type memory struct {
	own  float64 // at the end of the work
	peak float64 // so far, with the pages of the system's file cache that it had mapped
}

// report gives the medians of some costs as a benchmark's result.
func report(b *testing.B, costs []cost) {
	median := func(of func(cost) float64) float64 {
		slices.SortFunc(costs, func(x, y cost) int { return cmp.Compare(of(x), of(y)) })
		return of(costs[len(costs)/2])
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(func(c cost) float64 { return 1000 * c.wait.Seconds() }), "ms")
	b.ReportMetric(median(func(c cost) float64 { return 1000 * c.processor.Seconds() }), "cpu-ms")
	b.ReportMetric(median(func(c cost) float64 { return c.own }), "own-MB")
	b.ReportMetric(median(func(c cost) float64 { return c.peak }), "peak-MB")
}

func memoryIn(b testing.TB, statusFile string) memory {
	status, err := os.ReadFile(statusFile)
	must(b, err)
	megabytes := func(field string) float64 {
		kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		must(b, err)
		return kibibytes * 1024 / 1e6
	}
	return memory{own: megabytes("RssAnon"), peak: megabytes("VmHWM")}
}

// stop is a screen on the tour: the key that opens it from Home, and what it shows once it has loaded.
type stop struct {
	name, key string
	shows     []string
}

var (
	homeStop = stop{"home", "", []string{"Streak", "Your focus", "Points to win back", "Recent games"}}
	stops    = []stop{
		homeStop,
		{"drill", "d", []string{"card 1 of"}},
		{"openings", "o", []string{"As White ·"}},
		{"games", "g", []string{"Games ·", "opponent"}},
		{"blindspots", "b", []string{"mistakes in"}},
		{"progress", "t", []string{"Accuracy ·"}},
		{"report", "w", []string{"This week"}},
		{"endgames", "f", []string{" passed"}},
		{"lessons", "e", []string{"Library"}},
		{"ask", "c", []string{"What should I work on?"}},
		{"enter", "n", []string{"Event"}},
		{"scout", "v", []string{"scout>"}},
		{"play", "p", []string{"New game"}},
		{"settings", "s", []string{"Minutes a day"}},
		{"analyse", "a", []string{"White to move"}},
		{"review", "r", []string{"Review ·", "opponent"}},
	}
)

// sweepScreens starts the program at 140x40, and opens each screen from Home for the first time.
func sweepScreens(b *testing.B, home string) {
	costs := make([][]cost, len(stops))
	for range *tours {
		u := onTerminalOf(b, 140, 40, home)
		for i, s := range stops {
			costs[i] = append(costs[i], u.visit(s))
			u.returnHome()
		}
		u.press("q")
		u.ended()
	}
	for i, s := range stops {
		b.Run(s.name, func(b *testing.B) { report(b, costs[i]) })
	}
}

// visit measures a stop. One with no key is the first screen, and has all the processor time of the start.
func (u *terminal) visit(s stop) cost {
	began, used := time.Now(), time.Duration(0)
	if s.key != "" {
		used = u.processorTime()
		u.press(s.key)
	}
	u.waitUntil(s.name, func(screen *vt.Emulator) bool { return s.isShown(screen.String()) })
	c := cost{wait: time.Since(began), processor: u.processorTime() - used}
	c.memory = memoryIn(u.t, fmt.Sprintf("/proc/%d/status", u.cmd.Process.Pid))
	return c
}

func (s stop) isShown(text string) bool {
	return !slices.ContainsFunc(s.shows, func(part string) bool { return !strings.Contains(text, part) })
}

// returnHome goes back, and waits for the program to fall idle, as it does while a student reads.
func (u *terminal) returnHome() {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); u.press("\x1b") {
		for before := time.Duration(0); u.processorTime()-before > time.Millisecond; time.Sleep(400 * time.Millisecond) {
			before = u.processorTime()
		}
		if homeStop.isShown(u.text()) {
			return
		}
	}
	u.t.Fatalf("there is no way home from:\n%s", u.text())
}

func (u *terminal) processorTime() time.Duration {
	var used unix.Timespec
	clock := int32(^u.cmd.Process.Pid<<3 | 2) // as clock_getcpuclockid gives it
	must(u.t, unix.ClockGettime(clock, &used))
	return time.Duration(used.Nano())
}

func sweepCommands(b *testing.B, home string) {
	others, backup := randomGames(b), filepath.Join(b.TempDir(), "copy.db")
	for _, args := range [][]string{
		{"games", "--json"},
		{"blindspots", "--json"},
		{"progress", "--json"},
		{"openings", "--json"},
		{"report", "--json"},
		{"drill", "--json"},
		{"endgames", "--json"},
		{"lessons", "--json"},
		{"ask", "what should I work on?"},
		{"review", "1", "--effort", "quick", "--json"},
		{"position", "--moves", "e4 e5", "--json"},
		{"scout", others, "--player", "W1", "--json"},
		{"export"},
		{"doctor"},
		{"backup", backup},
		{"import", others, "--no-review"}, // the first time stores them, and the rest find duplicates
	} {
		b.Run(args[0], func(b *testing.B) {
			var costs []cost
			for b.Loop() {
				costs = append(costs, run(b, home, args...))
				must(b, os.RemoveAll(backup))
			}
			report(b, costs)
		})
	}
}

// sweepUncached runs commands as after the machine has started, with the database only on the disk.
func sweepUncached(b *testing.B, home string) {
	for _, command := range []string{"games", "doctor"} {
		b.Run(command, func(b *testing.B) {
			var costs []cost
			for b.Loop() {
				withDatabase(b, home, func(file *os.File) error { return unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED) })
				costs = append(costs, run(b, home, command))
			}
			report(b, costs)
		})
	}
}

// run measures a command. Its processor time includes its engines'.
func run(b *testing.B, home string, args ...string) cost {
	cmd, status := kibitz(b, home, args...), filepath.Join(b.TempDir(), "status")
	var said strings.Builder
	cmd.Env, cmd.Stderr = append(cmd.Env, statusFile+"="+status), &said
	began := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatal(err, said.String())
	}
	return cost{time.Since(began), cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), memoryIn(b, status)}
}

// BenchmarkReview reviews one rapid game at each effort, on every core.
func BenchmarkReview(b *testing.B) {
	for _, effort := range []string{"quick", "standard"} {
		b.Run(effort, func(b *testing.B) {
			var costs []cost
			for b.Loop() {
				costs = append(costs, run(b, b.TempDir(), "review", "../../tutor/history/testdata/game-bare.pgn", "--effort", effort))
			}
			report(b, costs)
		})
	}
}

// BenchmarkManyVariations opens a stored game of half a million variations, which is near the largest that is read.
func BenchmarkManyVariations(b *testing.B) {
	student := tutortest.New(b)
	must(b, student.Settings.Change(asSettled))
	tutortest.Store(b, student, "1. e4 "+strings.Repeat("(1. d4) ", 500_000)+"e5 2. Nf3 Nc6 1-0", "")
	for _, s := range []stop{{"review", "", []string{"Accuracy"}}, {"analyse", "", []string{"d4"}}} {
		b.Run(s.name, func(b *testing.B) {
			var costs []cost
			for b.Loop() {
				u := onTerminalOf(b, 140, 40, student.Home, s.name, "1")
				costs = append(costs, u.visit(s))
				must(b, u.cmd.Process.Kill())
				u.ended()
			}
			report(b, costs)
		})
	}
}
