package desk

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/exp/golden"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/tui/board"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
)

// table is the least screen that uses the desk. Tab plays the game so far as a line.
type table struct {
	frame    *screen.Frame
	position *rules.Position
	flipped  bool
	entry    *Entry
	line     Line
}

func (s *table) Init() tea.Cmd { return nil }

func (s *table) Chrome() screen.Chrome {
	if s.line.Active() {
		return screen.Chrome{Keys: s.line.Keys()}
	}
	return screen.Chrome{Input: screen.Moves, More: s.entry.Keys()}
}

func (s *table) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	if press, _ := msg.(tea.KeyPressMsg); press.Code == tea.KeyTab {
		first, moves := s.position.Played()
		return s.line.Play(s.frame, "Line", first, moves)
	}
	if m, made := s.entry.Update(msg, s.position, Arrange(s.frame, s.flipped)); made {
		s.position = s.position.Play(m)
	}
	return nil
}

func (s *table) View() string {
	t, l, p := s.frame.Theme, Arrange(s.frame, s.flipped), s.position
	scene := Scene{Board: s.entry.Decorate(board.Show(p), p), Prompt: s.entry.Prompt(l), Players: [2]Player{
		{Name: "you", Rating: 1240, Position: p, Timed: true, Clock: 247 * time.Second},
		{Name: "bot\x1b[2J", Position: p, Timed: true, Clock: 9400 * time.Millisecond},
	}}
	coach := Coach{Headline: Swing(0.52, 0.31, t), Text: "Your knight took a pawn that the knight on c6 defends.", Board: board.View{Marks: []board.Mark{{Kind: board.Loose}}}}
	scene.Panel = coach.Render(l.Panel.Dx(), 8, t) + "\n" +
		MoveList{Game: p, Verdicts: []string{"book", Great, "", "", "blunder"}, Current: 5}.Render(l.Panel.Dx(), 5, t)
	if s.line.Active() {
		scene.Board, scene.Prompt = s.line.View(), s.line.Prompt(l)
	}
	return l.Render(scene)
}

type user struct{ *screentest.Driver[*table] }

func sit(t *testing.T, fen, moves string) user {
	return user{screentest.Open(t, screen.Play{}, func(f *screen.Frame, _ screen.Play) *table {
		return &table{frame: f, position: rulestest.Position(t, fen, moves), entry: NewEntry()}
	})}
}

// mouse returns the left button over a square, in the terminal's coordinates.
func (u user) mouse(square string) tea.Mouse {
	l := Arrange(u.Screen.frame, u.Screen.flipped)
	for y := range l.Board.Max.Y {
		for x := range l.Board.Max.X {
			if l.SquareAt(x, y) == rules.ParseSquare(square) {
				return tea.Mouse{X: x, Y: y + 1, Button: tea.MouseLeft}
			}
		}
	}
	panic("no square " + square)
}

func (u user) click(squares string) {
	for square := range strings.FieldsSeq(squares) {
		u.Click(u.mouse(square).X, u.mouse(square).Y)
	}
}

func TestEveryWayToMakeAMove(t *testing.T) {
	const castling, promotion = "4k3/8/8/8/8/8/8/4K2R w K", "4k3/8/8/8/8/8/p7/4K3 b"
	for name, c := range map[string]struct {
		fen  string
		act  func(user)
		want string
	}{
		"typed":                  {"", func(u user) { u.Enter("nf3") }, "g1f3"},
		"pasted":                 {"", func(u user) { u.Send(tea.PasteMsg{Content: " e2e4\n"}); u.Press("enter") }, "e2e4"},
		"typed after a mistake":  {"", func(u user) { u.Enter("e5"); u.Enter("e4") }, "e2e4"},
		"clicked":                {"", func(u user) { u.click("g1 f3") }, "g1f3"},
		"another piece picked":   {"", func(u user) { u.click("g1 e2 e4") }, "e2e4"},
		"let go":                 {"", func(u user) { u.click("e2 e2 e4") }, ""},
		"cancelled":              {"", func(u user) { u.click("e2"); u.Press("esc"); u.click("e4") }, ""},
		"flipped and large":      {"", func(u user) { u.Screen.flipped = true; u.Resize(170, 50); u.click("b1 c3") }, "b1c3"},
		"cursor keys":            {"", func(u user) { u.Press("up", "left", "enter", "up", "up", "space") }, "d2d4"},
		"king onto rook":         {castling, func(u user) { u.click("e1 h1") }, "e1g1"},
		"promotion by default":   {promotion, func(u user) { u.click("a2 a1"); u.Press("enter") }, "a2a1q"},
		"promotion by letter":    {promotion, func(u user) { u.click("a2 a1"); u.Press("r") }, "a2a1r"},
		"promotion by arrow":     {promotion, func(u user) { u.click("a2 a1"); u.Press("left", "enter") }, "a2a1b"},
		"promotion by click":     {promotion, func(u user) { u.click("a2 a1 a2") }, "a2a1n"},
		"promotion clicked away": {promotion, func(u user) { u.click("a2 a1 h5"); u.Press("enter") }, ""},
		"dragged": {"", func(u user) {
			u.Send(tea.MouseClickMsg(u.mouse("e2")))
			u.Send(tea.MouseMotionMsg(u.mouse("e3")))
			u.Send(tea.MouseReleaseMsg(u.mouse("e4")))
		}, "e2e4"},
	} {
		t.Run(name, func(t *testing.T) {
			u := sit(t, c.fen, "")
			if c.act(u); u.Screen.position.LastMove().String() != c.want || u.Went() != nil {
				t.Errorf("played %q, want %q:\n%s", u.Screen.position.LastMove(), c.want, u.Text())
			}
		})
	}
}

func TestARefusedMoveGetsItsReason(t *testing.T) {
	u := sit(t, "4k3/8/8/8/2p5/1P6/4B3/4K3 w", "")
	u.Enter("bc4")
	u.WaitFor("bxc4", "Bxc4", "which one?")
	_, reason := u.Screen.position.ParseMove("b3b5")
	u.click("b3 b5")
	u.WaitFor(screen.Sentence(reason))
}

func TestALinePlaysItselfStepsAndReturns(t *testing.T) {
	u := sit(t, "", "e4 e5 Nf3")
	shows := func(want string) {
		t.Helper()
		if got := u.Screen.line.Position().LastMove().String(); got != want {
			t.Errorf("the line is at %q, want %q", got, want)
		}
	}
	u.Press("tab")
	u.WaitFor("1.e4 e5 2.Nf3")
	u.Advance(linePause)
	shows("e7e5")
	u.Press("left")
	u.Advance(time.Minute)
	shows("e2e4")
	u.Enter("d5")
	if u.Press("esc"); u.Screen.line.Active() || u.Screen.position.Ply() != 3 || u.Went() != nil {
		t.Errorf("the game was not left as it was:\n%s", u.Text())
	}
}

func TestTheLayoutFitsEveryFrame(t *testing.T) {
	for width := screen.MinWidth; width < 260; width++ {
		for height := screen.MinHeight - 2; height < 70; height++ {
			l := Arrange(&screen.Frame{Width: width, Height: height}, false)
			if !l.Board.Union(l.Panel).Union(l.Prompt).In(image.Rect(0, 0, width, height)) || l.Board.Overlaps(l.Panel) ||
				l.Panel.Dx() < narrowestPanel || l.Board.Dx() < screen.MinWidth/2 {
				t.Fatalf("in %dx%d: board %v, panel %v, prompt %v", width, height, l.Board, l.Panel, l.Prompt)
			}
		}
	}
}

func TestAMoveListThatStartsWithBlack(t *testing.T) {
	u := sit(t, "4k3/8/8/8/8/8/8/R3K3 b - - 4 26", "Kd8 Ra7 Kc8")
	u.WaitFor("26. ...       Kd8", "27. Ra7!      Kc8")
	list := MoveList{Game: u.Screen.position}
	for at, want := range map[image.Point]int{{6, 0}: 0, {15, 0}: 1, {6, 1}: 2, {15, 1}: 3, {6, 2}: 0} {
		if got, found := list.At(at.X, at.Y, 31, 5); found != (want > 0) || found && got != want {
			t.Errorf("at %v is move %d (%v), want %d", at, got, found, want)
		}
	}
	if got, _ := list.RibbonAt(len("26...Kd8 2"), 40, u.Screen.frame.Theme); got != 2 {
		t.Errorf("the ribbon's second word is move %d", got)
	}
}

func TestTheDeskAt80x24(t *testing.T) {
	u := sit(t, "", "e4 e5 Nf3 Nc6 Nxe5")
	u.Type("Nxe5")
	golden.RequireEqual(t, u.Text()+"\n")
}
