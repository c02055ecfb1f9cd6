package play

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/board"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/tutortest"
)

type driver = *screentest.Driver[*Screen]

func open(t *testing.T, to screen.Play, edit func(*store.Settings)) driver {
	t.Helper()
	tu := tutortest.New(t)
	if err := tu.Settings.Change(func(s *store.Settings) {
		if s.NoPause = true; edit != nil {
			edit(s)
		}
	}); err != nil {
		t.Fatal(err)
	}
	return screentest.Open(t, to, func(f *screen.Frame, to screen.Play) *Screen { return New(servicesOf(tu), f, to) })
}

func hides(t *testing.T, d driver, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if d.Shows(text) {
			t.Errorf("%q shows:\n%s", text, d.Text())
		}
	}
}

func TestACoachedGameFromVerdictToRematch(t *testing.T) {
	d := open(t, screen.Play{Line: rulestest.Position(t, "", "e4 e5 Ba6 Nxa6")}, nil)
	d.WaitFor("You play White")
	d.Enter("e4")
	d.WaitFor("1.e4 Book", "At 1200", "1...e5")
	d.Enter("Ba6")
	d.WaitFor("2.Ba6?? Blunder", "Win chance", "Best was", "2...Nxa6", "bishop")
	d.Press("tab")
	d.WaitFor("The line")
	d.Press("tab", "pgup")
	d.WaitFor("Looking back")
	d.Press("esc", "ctrl+q", "y")
	d.WaitFor("You lost", "Your accuracy", "Saved as game 1")
	d.Press("ctrl+n")
	d.WaitFor("You play White")
}

func TestErrorsOnlyAndAreYouSure(t *testing.T) {
	d := open(t, screen.Play{Line: rulestest.Position(t, "", "e4 e5")}, func(s *store.Settings) { s.ErrorsOnly, s.AskFirst = true, true })
	d.WaitFor("your move")
	d.Enter("e4")
	d.WaitUntil(func() bool { s := d.Screen.table.state; return len(s.Moves) == 2 && s.Moves[0].Verdict != "" })
	hides(t, d, "Book")
	d.Enter("Ba6")
	d.WaitFor("Are you sure?")
	d.Press("n")
	hides(t, d, "Ba6")
}

func TestAMoveTypedAheadIsPlayedAfterTheReply(t *testing.T) {
	d := open(t, screen.Play{Serious: true, Line: rulestest.Position(t, "", "e4 e5")}, func(s *store.Settings) { s.NoPause = false })
	d.WaitFor("your move")
	d.Click(25, 15) // e2
	d.Click(25, 11) // e4
	d.WaitFor("1. e4")
	d.Enter("Nf3")
	d.WaitFor("2. Nf3")
	d.Press("ctrl+t")
	d.WaitFor("allows no help")
	hides(t, d, "chance", "Book", "hint")
}

func TestTheFormStartsWhatWasChosen(t *testing.T) {
	d := open(t, screen.Play{Choose: true}, nil)
	d.WaitFor("the usual start")
	d.Press("right", "down", "down", "right", "down", "right", "down", "right", "enter")
	d.WaitFor("kibitz 1250", "Serious", "1+0", "No verdicts")
	if goal := d.Screen.table.state.Goal; goal.Aim != store.Practise || !d.Shows(goal.Title) {
		t.Errorf("the goal is %+v", goal)
	}
}

func TestResumingNothingOffersANewGame(t *testing.T) {
	open(t, screen.Play{Resume: true}, nil).WaitFor("no unfinished game", "New game")
}

func TestWithNoEngineStockfishIsOffered(t *testing.T) {
	release := make(chan struct{})
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write([]byte(strings.Repeat("x", 2e6)))
		select {
		case <-release:
		case <-r.Context().Done():
		}
	}))
	t.Cleanup(mirror.Close)
	t.Setenv("KIBITZ_DOWNLOAD_URL", mirror.URL)
	d := open(t, screen.Play{Serious: true}, nil)
	d.WaitFor("your move")
	d.Screen.playing.Cancel() // an installed Stockfish is always found, so the game is replaced by its state
	d.Screen.table.state.Trouble = uci.ErrNotFound
	d.WaitFor("f2 get Stockfish")
	d.Press("f2")
	d.WaitFor("Stockfish: 2 MB of")
	close(release)
	d.WaitFor("Installing Stockfish", "f2 get Stockfish")
}

func TestAPawnMoveIsNeverAShortcut(t *testing.T) {
	for _, move := range []string{"f4", "b4"} {
		d := open(t, screen.Play{Serious: true}, nil)
		d.WaitFor("your move")
		d.Press(move[:1], move[1:], "enter")
		d.WaitFor("1. " + move)
	}
}

func TestALongSummaryGivesWayToARelapseAndAPacingReport(t *testing.T) {
	d := open(t, screen.Play{Line: rulestest.Position(t, "", "e4 e5 Ba6 Nxa6"), Clock: "10+0"}, nil)
	d.WaitFor("You play White")
	d.Enter("e4")
	d.WaitFor("1...e5")
	d.Enter("Ba6")
	d.WaitFor("2...Nxa6")
	d.Press("ctrl+q", "y")
	d.WaitFor("Your accuracy")
	s := &d.Screen.table.state
	s.Goal.Aim, s.Outcome = store.TakeTime, store.Missed
	s.Reminder = "One of your blindspots is back: moving onto a guarded square (more than a pawn at stake), seen 12 times before."
	if !d.Shows("before.") || !d.Shows("unused.") || d.Shows("…") {
		t.Errorf("the panel is cut short:\n%s", d.Text())
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Home: tu.Home, Settings: tu.Settings, Tables: tu.Tables, Books: tu.Books, Now: tu.Tutor.Now}
}

func TestBlindfoldHidesThePiecesUntilAskedFor(t *testing.T) {
	d := open(t, screen.Play{Serious: true, Line: rulestest.Position(t, "", "e4 e5")}, func(s *store.Settings) { s.Blindfold = true })
	d.Send(screen.Look{Pieces: board.Unicode})
	d.WaitFor("your move")
	d.Enter("e4")
	d.WaitFor("1. e4")
	hides(t, d, "♞", "♘")
	d.Enter(":show pieces")
	d.WaitFor("♞")
}
