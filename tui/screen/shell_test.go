package screen_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
)

// probe records what reaches a screen, and runs any action that it is sent.
type probe struct {
	frame  *screen.Frame
	chrome screen.Chrome
	text   string
	got    []string
	closed atomic.Int32
}

type action func() tea.Cmd

func (p *probe) Init() tea.Cmd         { return nil }
func (p *probe) View() string          { return p.text }
func (p *probe) Chrome() screen.Chrome { return p.chrome }
func (p *probe) Close() error          { p.closed.Add(1); return nil }

func (p *probe) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case action:
		return msg()
	case tea.MouseClickMsg:
		p.got = append(p.got, fmt.Sprint("click ", msg.X, msg.Y))
	case tea.KeyPressMsg, string:
		p.got = append(p.got, fmt.Sprint(msg))
	case screen.Covered, screen.Returned:
		p.got = append(p.got, fmt.Sprintf("%T", msg))
	}
	return nil
}

type driver struct{ *screentest.Driver[*probe] }

func open(t *testing.T) (driver, *probe) {
	d := screentest.Open(t, screen.Games{}, func(f *screen.Frame, _ screen.Games) *probe { return &probe{frame: f} })
	return driver{d}, d.Screen
}

func (d driver) run(cmds ...tea.Cmd) { d.Send(action(func() tea.Cmd { return tea.Batch(cmds...) })) }

func (p *probe) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(p.got, want) {
		t.Errorf("the screen got %q, want %q", p.got, want)
	}
}

func TestOnlyTheLatestRequestIsAnswered(t *testing.T) {
	d, p := open(t)
	var r screen.Request
	stale := p.frame.Latest(&r, func(ctx context.Context) tea.Msg { <-ctx.Done(); return "stale" })
	d.run(stale, p.frame.Latest(&r, func(context.Context) tea.Msg { return "fresh" }))
	d.Wait()
	if p.expect(t, "fresh"); r.Pending() {
		t.Error("the request is still pending")
	}
}

func TestAStreamEndsWithItsResult(t *testing.T) {
	d, p := open(t)
	d.run(p.frame.Stream(new(screen.Request), func(_ context.Context, report func(tea.Msg)) tea.Msg {
		for i := range 1000 {
			report(fmt.Sprintf("%04d", i))
		}
		return "done"
	}))
	d.Wait()
	if !slices.IsSorted(p.got) || slices.Index(p.got, "done") != len(p.got)-1 {
		t.Errorf("got %q", p.got)
	}
}

func TestLeavingCancelsWorkAndCloses(t *testing.T) {
	d, p := open(t)
	d.run(p.frame.Do(func(ctx context.Context) tea.Msg { <-ctx.Done(); return "late" }), screen.Back())
	d.Wait()
	if p.expect(t); d.Went() != (screen.Home{}) || p.closed.Load() != 1 {
		t.Errorf("went to %v, closed %d times", d.Went(), p.closed.Load())
	}
}

func TestACoveredScreenGetsItsRepliesButNoKeys(t *testing.T) {
	d, p := open(t)
	d.run(p.frame.After(new(screen.Request), time.Second, "tick"), screen.Go(screen.Review{Game: 3}))
	d.Wait()
	d.Press("x")
	d.Advance(time.Second)
	d.Press("esc")
	d.Wait()
	p.expect(t, "screen.Covered", "tick", "screen.Returned")
}

func TestLettersAreShortcutsOnlyWhereNothingIsTyped(t *testing.T) {
	for input, want := range map[screen.Input][]string{screen.Shortcuts: nil, screen.Moves: {"q"}, screen.Text: {"q", "?"}} {
		d, p := open(t)
		p.chrome.Input = input
		d.Press("q", "?")
		if p.expect(t, want...); d.Quit != (input == screen.Shortcuts) || d.Shows("suspend") == (input == screen.Text) {
			t.Errorf("input %d: quit is %v on\n%s", input, d.Quit, d.Text())
		}
		if d.Press("ctrl+c"); !d.Quit {
			t.Errorf("input %d: ctrl+c did not quit", input)
		}
	}
}

func TestAScreenCanKeepEscape(t *testing.T) {
	d, p := open(t)
	p.chrome.More = []key.Binding{screen.Keys.Back}
	d.Press("esc")
	p.expect(t, "esc")
}

func TestOnlyYesConfirms(t *testing.T) {
	d, p := open(t)
	for _, answer := range []string{"n", "esc", "y"} {
		d.run(p.frame.Confirm("Really resign?", "resigned by "+answer))
		d.WaitFor("Really resign?")
		d.Click(3, 3)
		d.Press("x", answer)
	}
	d.Click(3, 3)
	p.expect(t, "resigned by y", "click 3 2")
}

func TestAnErrorStaysAndAToastPasses(t *testing.T) {
	d, p := open(t)
	d.run(screen.Toast("Saved"))
	d.WaitFor("Saved")
	if d.Advance(time.Minute); d.Shows("Saved") {
		t.Error("the toast is still there")
	}
	d.run(p.frame.Do(func(context.Context) tea.Msg { return errors.New("the disk \x1b]0;pwned\a\x1b[2Jis full") }))
	d.Advance(time.Minute)
	if d.WaitFor("The disk is full"); strings.Contains(d.View(), "pwned") || strings.Contains(d.View(), "[2J") {
		t.Errorf("escape codes got through: %q", d.View())
	}
}

func TestTheViewFillsTheTerminalExactly(t *testing.T) {
	d, p := open(t)
	p.text, p.chrome.Detail = strings.Repeat(strings.Repeat("漢", 90)+"\n", 70), strings.Repeat("long ", 50)
	d.Press("?")
	for _, size := range [][2]int{{80, 24}, {133, 41}, {79, 24}, {10, 3}} {
		d.Resize(size[0], size[1])
		if w, h := lipgloss.Size(d.View()); [2]int{w, h} != size {
			t.Errorf("at %v the view is %dx%d", size, w, h)
		}
	}
	d.Resize(60, 20)
	d.WaitFor("needs 80x24")
}

func TestASCIIKeepsWordsReadable(t *testing.T) {
	d, p := open(t)
	p.text = "Grünfeld — 漢!"
	d.Send(screen.Look{ASCII: true})
	d.WaitFor("Grunfeld - ??!")
}

func TestWrapKeepsCastlingWhole(t *testing.T) {
	if got := screen.Wrap("then O-O-O wins", 8); got != "then\nO-O-O\nwins" {
		t.Errorf("got %q", got)
	}
}

func TestANamedKeyIsAButton(t *testing.T) {
	d, p := open(t)
	p.chrome = screen.Chrome{
		Keys: []key.Binding{screen.Keys.Hint, screen.Pair(screen.Keys.Left, screen.Keys.Right, "step")},
		More: []key.Binding{screen.Keys.Flip},
	}
	for _, text := range []string{"hint", "←", "→", "? help", "flip"} {
		d.ClickOn(text)
	}
	d.run(p.frame.Confirm("Sure?", "declined"))
	d.ClickOn("n no")
	d.run(p.frame.Confirm("Sure?", "agreed"))
	d.ClickOn("y yes")
	p.expect(t, "ctrl+t", "left", "right", "ctrl+f", "agreed")
}
