package play

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/install"
	"kibitz/tutor/play"
	"kibitz/tutor/practice"
)

// form is the choices before a game, beside the board that it would start on.
type form struct {
	services Services
	frame    *screen.Frame
	options  play.Options
	given    bool // the start was chosen elsewhere, so no exercise is offered
	current  int
	choices
}

// choices is what the form has to look up.
type choices struct {
	usual     play.Options
	opponents []string
	standing  play.Standing
	exercises []practice.Exercise
}

func newForm(t Services, f *screen.Frame, o play.Options) *form {
	return &form{services: t, frame: f, options: o, given: o.From != nil || o.Line != nil || o.Sparring != nil || o.Goal != store.Goal{}}
}

func (f *form) load() tea.Cmd {
	t, o := f.services, f.options
	return f.frame.Do(func(context.Context) tea.Msg {
		c := choices{opponents: []string{"", play.Novice}}
		var err error
		if c.usual, err = t.Tables.Usual(o); err != nil {
			return err
		}
		if c.standing, err = t.Tables.Standing(); err != nil {
			return err
		}
		if c.exercises, err = t.Books.Exercises(); err != nil {
			return err
		}
		if _, installed := install.MaiaPath(t.Home); installed {
			c.opponents = append(c.opponents, play.Maia)
		}
		for _, guest := range []string{t.Settings.Choices().Guest, o.Opponent} {
			if !slices.Contains(c.opponents, guest) {
				c.opponents = append(c.opponents, guest)
			}
		}
		return c
	})
}

func (f *form) loaded() bool { return f.opponents != nil }

func (f *form) chrome() screen.Chrome {
	keys := screen.Keys
	return screen.Chrome{Title: "Play", Detail: "New game", Keys: []key.Binding{
		screen.Described(keys.Select, "start"), screen.Pair(keys.Up, keys.Down, "choose"), screen.Pair(keys.Left, keys.Right, "change"),
	}, About: "Settings holds the colour and the clock that games start with."}
}

func (f *form) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	if key.Matches(press, screen.Keys.Select) {
		return tell(f.frame, startGame{f.options})
	}
	if c, ok := msg.(choices); ok {
		f.choices, f.options = c, c.usual
	}
	if !f.loaded() {
		return nil
	}
	click, clicked := msg.(tea.MouseClickMsg)
	switch keys := screen.Keys; {
	case key.Matches(press, keys.Up):
		f.current = (f.current + len(fields) - 1) % len(fields)
	case key.Matches(press, keys.Down, keys.Line):
		f.current = (f.current + 1) % len(fields)
	case key.Matches(press, keys.Left):
		fields[f.current].step(f, -1)
	case key.Matches(press, keys.Right):
		fields[f.current].step(f, 1)
	case clicked:
		return f.click(image.Pt(click.X, click.Y))
	}
	return nil
}

// The rows of the list: the fields, a blank and the button.
var buttonRow = len(fields) + 1

// click starts the game, or steps a field: back at its left arrow, else forward.
func (f *form) click(at image.Point) tea.Cmd {
	list := desk.Inside(f.layout().Panel)
	switch row := at.Y - list.Min.Y; {
	case !at.In(list):
	case row == buttonRow:
		return tell(f.frame, startGame{f.options})
	case row < len(fields):
		switch x := at.X - list.Min.X; {
		case x > nameWidth:
			fields[row].step(f, 1)
		case x == nameWidth:
			fields[row].step(f, -1)
		}
		f.current = row
	}
	return nil
}

func (f *form) layout() desk.Layout { return desk.Arrange(f.frame, f.options.Color == "black") }

// nameWidth holds the pointer and the longest name of a field.
const nameWidth = len("> Opponent ")

func (f *form) view() string {
	t, l, start := f.frame.Theme, f.layout(), f.options.From
	if start == nil {
		start = rules.Start()
	}
	scene := desk.Scene{Board: board.Show(start)}
	if !f.loaded() {
		return l.Render(scene)
	}
	width := l.Panel.Dx() - theme.PanelFrameWidth
	var rows []string
	for i, field := range fields {
		value := t.Cell(screen.Clean(field.value(f)), width-nameWidth-len("<  >"))
		if i == f.current {
			rows = append(rows, t.Selected.Render(fmt.Sprintf("%s%s %s %s", t.Cell(t.Pointer+" "+field.name, nameWidth), t.Left, value, t.Right)))
		} else {
			rows = append(rows, t.Cell("  "+field.name, nameWidth)+"  "+t.Accent.Render(value))
		}
	}
	rows = append(rows, "", "  "+t.Badge.Render("Start")+t.Muted.Render(" with enter"))
	height, current := len(rows)+theme.PanelFrameHeight, fields[f.current]
	about := desk.Coach{Title: current.name, Text: current.about(f)}
	scene.Panel = t.Panel("New game", strings.Join(rows, "\n"), l.Panel.Dx(), height) + "\n" +
		about.Render(l.Panel.Dx(), min(max(about.Height(l.Panel.Dx(), t), steadyCoach), l.Panel.Dy()-height), t)
	return l.Render(scene)
}
