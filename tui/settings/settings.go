// Package settings is the screen of the student's choices. A setting is a field of store.Settings and
// a row in the table in rows.go. Each change is saved as it is made.
package settings

import (
	"context"
	"fmt"
	"image"
	"sync"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/settings"
)

// longestText has room for a URL.
const longestText = 500

// Look returns the look that settings ask for.
func Look(s store.Settings) screen.Look {
	return screen.Look{Theme: s.Theme, Background: s.Background, Pieces: board.PieceSet(s.Pieces), ASCII: s.ASCII}
}

// Services are those that the screen uses.
type Services struct {
	Settings *settings.Student
}

// Screen lists the settings beside a board that shows their effect.
type Screen struct {
	services Services
	frame    *screen.Frame
	shown    store.Settings
	rows     []row
	current  int
	field    *textinput.Model // set while a value is typed

	saving  sync.Mutex // keeps the edits in order
	queue   sync.Mutex // guards unsaved
	unsaved []edit
}

// New returns the screen.
func New(t Services, f *screen.Frame, _ screen.Settings) *Screen {
	s := &Screen{services: t, frame: f, shown: t.Settings.Choices()}
	for _, section := range sections {
		s.rows = append(s.rows, section.rows...)
	}
	return s
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return nil }

// Close saves any edit that is still on its way.
func (s *Screen) Close() error { return s.save() }

var changeKey = screen.Key("change", "enter", "space")

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	keys := screen.Keys
	if s.field != nil {
		return screen.Chrome{Title: "Settings", Input: screen.Text,
			Keys: []key.Binding{screen.Described(keys.Select, "save"), screen.Described(keys.Back, "cancel")}}
	}
	return screen.Chrome{Title: "Settings", About: "Each change is saved as you make it.", Keys: []key.Binding{
		screen.Pair(keys.Up, keys.Down, "choose"),
		screen.When(s.rows[s.current].step != nil, screen.Pair(keys.Left, keys.Right, "change")),
		screen.When(s.rows[s.current].step == nil, changeKey),
	}}
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if _, failed := msg.(saveError); failed {
		s.shown = s.services.Settings.Choices()
		return screen.Restyle(Look(s.shown))
	}
	if s.field != nil {
		return s.typeValue(msg)
	}
	switch msg := msg.(type) {
	case edit:
		return s.apply(msg)
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.MouseWheelMsg:
		s.move(screen.Wheel(msg))
	case tea.MouseClickMsg:
		l := desk.Arrange(s.frame, false)
		lines := s.lines(l)
		if y := msg.Y - l.Panel.Min.Y - 1; image.Pt(msg.X, msg.Y).In(l.Panel) && y >= 0 && y < len(lines) && lines[y].heading == "" {
			again := s.current == lines[y].row
			s.current = lines[y].row
			if again {
				return s.change(1)
			}
		}
	}
	return nil
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch keys := screen.Keys; {
	case key.Matches(msg, keys.Left):
		return s.change(-1)
	case key.Matches(msg, keys.Right, changeKey):
		return s.change(1)
	}
	s.move(screen.Travel(msg, s.frame.Height/2))
	return nil
}

// move goes round the ends by single steps, as Home's menu does.
func (s *Screen) move(by int) {
	s.current += by
	if by == 1 || by == -1 {
		s.current = (s.current + len(s.rows)) % len(s.rows)
	}
	s.current = screen.Within(s.current, len(s.rows))
}

func (s *Screen) change(by int) tea.Cmd {
	r := s.rows[s.current]
	if r.to != nil {
		return screen.Go(r.to)
	}
	if r.consent != nil {
		if question, err := r.consent(s.shown); err != nil {
			return screen.Fail(err)
		} else if question != "" {
			return s.frame.Confirm(question, r.step(s.shown, by))
		}
	}
	if r.step != nil {
		return s.apply(r.step(s.shown, by))
	}
	field := screen.NewField("", longestText)
	field.SetValue(r.value(s.shown))
	field.Prompt, s.field = r.name+"> ", &field
	return nil
}

func (s *Screen) typeValue(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, screen.Keys.Back):
		s.field = nil
	case key.Matches(press, screen.Keys.Select):
		e, err := s.rows[s.current].parse(s.field.Value())
		if err != nil {
			return screen.Fail(err)
		}
		s.field = nil
		return s.apply(e)
	default:
		*s.field, _ = s.field.Update(msg)
	}
	return nil
}

// saveError says that the screen shows settings which are not stored.
type saveError struct{ error }

func (s *Screen) apply(e edit) tea.Cmd {
	e(&s.shown)
	s.queue.Lock()
	defer s.queue.Unlock()
	s.unsaved = append(s.unsaved, e)
	return tea.Batch(screen.Restyle(Look(s.shown)), s.frame.Do(func(context.Context) tea.Msg {
		if err := s.save(); err != nil {
			return saveError{fmt.Errorf("the change is not saved: %w", err)}
		}
		return nil
	}))
}

func (s *Screen) save() error {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.queue.Lock()
	edits := s.unsaved
	s.unsaved = nil
	s.queue.Unlock()
	if len(edits) == 0 {
		return nil
	}
	return s.services.Settings.Change(func(stored *store.Settings) {
		for _, e := range edits {
			e(stored)
		}
	})
}
