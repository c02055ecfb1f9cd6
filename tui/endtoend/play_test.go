//go:build unix

package endtoend

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/doctor"
	"kibitz/tutor/tutortest"
)

const ctrlC = "\x03"

// newHome returns the data folder of a student whose bot does not pause.
func newHome(t *testing.T) string {
	tu := tutortest.New(t)
	must(t, tu.Settings.Change(func(s *store.Settings) { s.NoPause = true }))
	return tu.Home
}

// exported returns the first game as another process finds it.
func exported(t *testing.T, home string) *pgn.Game {
	t.Helper()
	text, err := kibitz(t, home, "export").Output()
	must(t, err)
	g, err := pgn.Parse(string(text))
	must(t, err)
	return g
}

// recklessMove marches White's king toward its mate.
func recklessMove(p *rules.Position) rules.Move {
	daring := func(m rules.Move) int {
		if m.From != p.King(rules.White) {
			return 0
		}
		return m.To.Rank()
	}
	return slices.MaxFunc(p.Moves(), func(a, b rules.Move) int { return daring(a) - daring(b) })
}

func TestAWholeGameIsPlayedSavedAndReviewed(t *testing.T) {
	home := newHome(t)
	u := onTerminal(t, home, "play", "--rating", "2400", "--seed", "1")
	u.waitFor("your move")
	u.press("e4\r")
	u.waitFor("1.e4 Book")
	for number := 1; !u.replied(number); number++ {
		u.press(recklessMove(exported(t, home).Final).String() + "\r")
	}
	u.waitFor("Your accuracy")
	u.press(ctrlC)
	if status := u.exited(); status != 0 {
		t.Errorf("the status is %d", status)
	}
	u.restored()
	if g := exported(t, home); !g.Final.IsCheckmate() || g.Result != rules.BlackWins || g.Tags.Rating(rules.Black) != 2400 {
		t.Errorf("saved as %s", g)
	}
	if report, err := kibitz(t, home, "review", "--json", "--engine", "no-such-engine").CombinedOutput(); err != nil {
		t.Errorf("the review was not stored: %s", report)
	}
}

// replied waits for Black's move with a number, and reports whether the game is over.
func (u *terminal) replied(number int) (over bool) {
	u.t.Helper()
	prompt := regexp.MustCompile(fmt.Sprintf(` %d\.\.\.\S+ . your move`, number))
	u.waitUntil("the reply", func(screen *vt.Emulator) bool {
		over = strings.Contains(screen.String(), "Game over")
		return over || prompt.MatchString(screen.String())
	})
	return over
}

func TestAKilledGameResumesAndSIGTERMRestoresTheTerminal(t *testing.T) {
	home := newHome(t)
	u := onTerminal(t, home, "play", "--rating", "1500", "--clock", "10+5")
	u.waitFor("your move")
	u.press("Nf3\r")
	u.replied(1)
	must(t, u.cmd.Process.Kill())
	u.exited()

	u = onTerminal(t, home, "play", "--resume")
	u.replied(1)
	u.waitFor("kibitz 1500")
	u.waitFor("10+5")
	u.press("Ng1\r")
	u.replied(2)
	must(t, u.cmd.Process.Signal(syscall.SIGTERM))
	u.exited()
	u.restored()
	if g := exported(t, home); len(g.Main.Moves) != 4 || !g.Main.Moves[2].HasClock || g.Result != rules.Unfinished {
		t.Errorf("saved as %s", g)
	}
}

func TestPlayNamesWhatItRefuses(t *testing.T) {
	home := t.TempDir()
	for args, want := range map[string]string{
		"":                        "needs a terminal",
		"--rating 0":              "--rating: the bot plays at 600 to 2600",
		"--color green":           `--color: the colour is white, black or random, not "green"`,
		"--clock 10:5":            "--clock: ",
		"--fen 8/8/8/8/8/8/8/4K3": "king",
		"--fen 7k/8/8/8/8/8/8/K7": "already over",
		"--opponent maia":         "kibitz setup maia",
		"--resume":                "no unfinished game",
		"--resume --serious":      "cannot go with --serious",
	} {
		if said, err := kibitz(t, home, strings.Fields("play "+args)...).CombinedOutput(); err == nil || !strings.Contains(string(said), want) {
			t.Errorf("play %s: %v, %s", args, err, said)
		}
	}
}

func TestSetupFetchesMaiaAndDoctorFindsIt(t *testing.T) {
	mirror := httptest.NewServer(http.FileServer(http.Dir(enginetest.Shared(t, "data/maia"))))
	defer mirror.Close()
	home := t.TempDir()
	setup := kibitz(t, home, "setup", "maia")
	setup.Env = append(setup.Env, "KIBITZ_DOWNLOAD_URL="+mirror.URL)
	if said, err := setup.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	text, err := kibitz(t, home, "doctor", "--json").Output()
	must(t, err)
	var report struct{ Checks []doctor.Finding }
	must(t, json.Unmarshal(text, &report))
	if !slices.ContainsFunc(report.Checks, func(f doctor.Finding) bool { return f.Name == "maia" && f.Status == doctor.OK }) {
		t.Errorf("the doctor says %s", text)
	}
}

func TestASeriousGameIsNotLostOnTimeWhileNoMoveCanBeMade(t *testing.T) {
	const whole = 6 * time.Second
	home := newHome(t)
	u := onTerminal(t, home, "play", "--serious", "--clock", "0.1+0")
	u.waitFor("your move")
	u.resize(40, 10)
	u.waitFor("80x24")
	time.Sleep(whole)
	u.resize(80, 24)
	u.waitFor("your move")
	u.press("\x1a")
	time.Sleep(whole)
	must(t, u.cmd.Process.Signal(syscall.SIGCONT))
	u.waitFor("your move")
	u.press("e4\r")
	u.waitFor("1. e4")
	if g := exported(t, home); len(g.Main.Moves) == 0 {
		t.Errorf("the game is %s", g)
	}
}
