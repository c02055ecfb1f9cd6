// Package screentest drives a screen inside the real shell, without a terminal.
//
//	d := screentest.Open(t, screen.Games{}, func(f *screen.Frame, to screen.Games) *Screen { return New(tutor, f, to) })
//	d.WaitFor("Italian Game")
//	d.Press("down", "enter")
//	if d.Went() != (screen.Review{Game: 2}) { ... }
//
// Each action waits briefly for the work that it starts; WaitFor waits for slow work. The timers of
// Frame.After fire only in Advance.
package screentest

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"kibitz/tui/screen"
)

const (
	briefly  = 200 * time.Millisecond // for work that may never end
	patience = 30 * time.Second       // for work that must end, on a busy machine
)

// Driver is the user of one screen, on a true-colour terminal that starts at 80x24.
type Driver[S screen.Screen] struct {
	Screen S    // the screen under test, or the latest of its kind
	Quit   bool // the program was told to quit

	t       testing.TB
	shell   *screen.Shell
	went    screen.Destination
	results chan tea.Msg
	running int
	now     time.Duration
	timers  []timer
}

type timer struct {
	due time.Duration
	msg tea.Msg
}

// Open starts a screen, and closes it when the test ends. Every other destination opens a blank screen.
func Open[D screen.Destination, S screen.Screen](t testing.TB, to D, open func(*screen.Frame, D) S) *Driver[S] {
	t.Helper()
	d := &Driver[S]{t: t, results: make(chan tea.Msg)}
	routes := screen.Routes{screen.NewRoute(func(f *screen.Frame, to D) S {
		d.Screen, d.went = open(f, to), to
		return d.Screen
	})}
	var err error
	d.shell, err = screen.NewShell(t.Context(), append(routes, elsewhere(&d.went)), to, screen.Look{}, screen.Terminal{Profile: colorprofile.TrueColor})
	if err != nil {
		t.Fatal(err)
	}
	d.went = nil
	d.shell.Timer = func(delay time.Duration, msg tea.Msg) tea.Cmd {
		d.timers = append(d.timers, timer{d.now + delay, msg})
		return nil
	}
	t.Cleanup(func() {
		if err := d.shell.Close(); err != nil {
			t.Errorf("closing the screen: %v", err)
		}
	})
	d.start(d.shell.Init())
	d.settle()
	return d
}

// Send delivers any message, such as a screen.Look or a tea.PasteMsg.
func (d *Driver[S]) Send(msg tea.Msg) {
	d.handle(msg)
	d.settle()
}

// Resize changes the size of the terminal.
func (d *Driver[S]) Resize(width, height int) {
	d.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Press presses keys, named as in a binding: "enter", "ctrl+t", "G".
func (d *Driver[S]) Press(names ...string) {
	for _, name := range names {
		press, ok := screen.Press(name)
		if !ok {
			d.t.Fatalf("no key is named %q", name)
		}
		d.Send(press)
	}
}

// Type types text.
func (d *Driver[S]) Type(text string) {
	for _, r := range text {
		d.handle(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
	d.settle()
}

// Enter types text and presses enter.
func (d *Driver[S]) Enter(text string) {
	d.Type(text)
	d.Press("enter")
}

// Click clicks a cell of the terminal, whose top row is the header.
func (d *Driver[S]) Click(x, y int) {
	d.handle(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	d.Send(tea.MouseReleaseMsg{X: x, Y: y, Button: tea.MouseLeft})
}

// ClickOn clicks the first place where a text is shown.
func (d *Driver[S]) ClickOn(text string) {
	d.t.Helper()
	d.WaitFor(text)
	for y, row := range strings.Split(d.Text(), "\n") {
		if before, _, found := strings.Cut(row, text); found {
			d.Click(ansi.StringWidth(before), y)
			return
		}
	}
}

// Advance lets time pass, firing the timers that fall due.
func (d *Driver[S]) Advance(by time.Duration) {
	for end := d.now + by; ; {
		slices.SortStableFunc(d.timers, func(a, b timer) int { return int(a.due - b.due) })
		if len(d.timers) == 0 || d.timers[0].due > end {
			d.now = end
			return
		}
		next := d.timers[0]
		d.now, d.timers = next.due, d.timers[1:]
		d.Send(next.msg)
	}
}

// View returns the whole terminal with its escape codes.
func (d *Driver[S]) View() string { return d.shell.View().Content }

// Text returns the whole terminal as plain text.
func (d *Driver[S]) Text() string { return ansi.Strip(d.View()) }

// Shows reports whether a text is on the terminal, within one row.
func (d *Driver[S]) Shows(text string) bool { return strings.Contains(d.Text(), text) }

// Went returns the destination of the last screen opened since the first, or nil.
func (d *Driver[S]) Went() screen.Destination { return d.went }

// WaitFor waits until every text is shown, and fails the test if that never happens.
func (d *Driver[S]) WaitFor(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !d.run(patience, func() bool { return d.Shows(text) }) {
			d.t.Fatalf("%q is not shown:\n%s", text, d.Text())
		}
	}
}

// WaitUntil waits until a condition holds, and fails the test if that never happens.
func (d *Driver[S]) WaitUntil(done func() bool) {
	d.t.Helper()
	if !d.run(patience, done) {
		d.t.Fatalf("the condition never held:\n%s", d.Text())
	}
}

// Wait waits until no work is running.
func (d *Driver[S]) Wait() {
	d.t.Helper()
	d.WaitUntil(func() bool { return d.running == 0 })
}

func (d *Driver[S]) settle() { d.run(briefly, func() bool { return d.running == 0 }) }

// run handles results until a condition holds, no work is left or time is up.
func (d *Driver[S]) run(limit time.Duration, done func() bool) bool {
	for timeout := time.After(limit); !done() && d.running > 0; {
		select {
		case msg := <-d.results:
			d.running--
			d.handle(msg)
		case <-timeout:
			return false
		}
	}
	return done()
}

func (d *Driver[S]) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.QuitMsg:
		d.Quit = true
	case tea.BatchMsg:
		for _, cmd := range msg {
			d.start(cmd)
		}
	default:
		_, cmd := d.shell.Update(msg)
		d.start(cmd)
	}
}

func (d *Driver[S]) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	d.running++
	ended := d.t.Context().Done()
	go func() {
		select {
		case d.results <- cmd():
		case <-ended:
		}
	}()
}
