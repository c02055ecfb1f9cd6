package position

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules/rulestest"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T, fen, moves string) *screentest.Driver[*Screen] {
	tu := tutortest.New(t)
	return screentest.Open(t, screen.Position{Position: rulestest.Position(t, fen, moves), Rating: 900},
		func(f *screen.Frame, to screen.Position) *Screen { return New(servicesOf(tu), f, to) })
}

func TestStudyAPositionAndPlayOn(t *testing.T) {
	d := open(t, "", "e4 e5 Bc4 Nc6 Qh5")
	d.WaitFor("Study plan", "4.Qxf7#", "Focus")
	d.Press("ctrl+n")
	d.ClickOn("Nf6")
	d.WaitFor("trap", "ignores the threat")
	d.ClickOn("By rating")
	d.WaitFor("How the choice shifts", "g6")
	d.Resize(170, 50)
	d.WaitFor("Study plan", "trap", "How the choice shifts")
	d.Press("ctrl+g")
	if to, ok := d.Went().(screen.Play); !ok || to.From != d.Screen.study.Position || to.Color != "black" {
		t.Errorf("went to %+v", d.Went())
	}
}

func TestMovesPastesAndTheRating(t *testing.T) {
	d := open(t, "7k/8/5K2/8/8/8/8/6Q1 w", "")
	d.Press("+")
	d.WaitFor("rating 1000", "mate in one")
	d.Enter("Qg6")
	d.WaitFor("stalemate")
	d.Send(tea.PasteMsg{Content: "8/8/8/8/8/8/8/4K3 w"})
	d.WaitFor("king")
	d.Press("ctrl+v")
	d.Enter("7k/6Q1/5K2/8/8/8/8/8 b")
	d.WaitFor("Checkmate")
	d.Press("ctrl+r")
	d.WaitFor("stalemate")
	d.Press("ctrl+r")
	d.WaitFor("White to move")
}

func TestTheEditorRefusesAnImpossiblePosition(t *testing.T) {
	d := open(t, "", "f3 e6 g4 Qh4")
	d.Press("ctrl+e", "c", "K", "enter")
	d.WaitFor("Editor", "no king")
	d.Press("up", "up", "k", "left", "q", "t", "enter")
	if got, want := d.Screen.study.Position.FEN(), "8/8/3qk3/8/4K3/8/8/8 b - - 0 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Settings: tu.Settings, Engines: tu.Engines}
}
