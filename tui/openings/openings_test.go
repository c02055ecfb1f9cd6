package openings

import (
	"os"
	"path/filepath"
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, tu *tutortest.Tutor) *screentest.Driver[*Screen] {
	return screentest.Open(t, screen.Openings{}, func(f *screen.Frame, to screen.Openings) *Screen { return New(servicesOf(tu), f, to) })
}

func TestTheTreeIsWalkedToALeakAndTheBotPlaysIntoIt(t *testing.T) {
	d := open(t, profiletest.New(t, 2))
	d.WaitFor("As Black", "2 games")
	d.Press("right", "right", "right", "right", "right")
	d.WaitFor("!Nf6", "3...Nf6 leaks", "Qxf7#")
	d.Press("left", "p")
	if to, _ := d.Went().(screen.Play); to.Color != "black" || to.Line.Ply() != 5 {
		t.Errorf("went to %+v", d.Went())
	}
}

func TestALeakLeadsToItsDrill(t *testing.T) {
	d := open(t, profiletest.New(t, 2))
	d.WaitFor("As Black")
	d.Press("tab")
	d.WaitFor("What costs you most", "3...Nf6 leaks")
	if d.Press("d"); d.Went() != (screen.Drill{Kind: "leak"}) {
		t.Errorf("went to %+v", d.Went())
	}
}

func TestARepertoireIsLoadedAndShowsWhoLeftIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "black.pgn")
	if err := os.WriteFile(path, []byte("1. e4 (1. d4 d5) c5 *"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := open(t, profiletest.New(t, 1))
	d.WaitFor("As Black")
	d.Press("o")
	d.Enter(path)
	d.WaitFor("B black.pgn", "4 moves")
	d.Press("shift+tab", "shift+tab", "shift+tab")
	d.WaitFor("you  1...e5", "it has c5")
	d.Press("*", "tab", "tab", "tab")
	d.WaitFor("1 conflict", "1...c5 or e5")
}

func TestWithNoGamesEveryPageSaysWhatToDo(t *testing.T) {
	d := open(t, tutortest.New(t))
	d.WaitFor("0 games", "e4", "Play or import")
	d.Press("left", "tab", "down", "enter", "r", "d")
	d.WaitFor("No leaks yet")
	d.Press("tab", "up", "enter", "r", "d")
	d.WaitFor("Press m to make")
	d.Press("tab")
	d.WaitFor("every game", "1 e4")
	d.Press("1")
	d.WaitFor("1...e5 King's Pawn", "1 in 2", "1...c5 Sicilian")
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Books: tu.Books, Engines: tu.Engines}
}
