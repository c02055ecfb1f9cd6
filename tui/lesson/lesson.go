// Package lesson is the screen of the lessons. It has two pages: the library, to browse and search, and one
// lesson with its example on the board.
package lesson

import (
	tea "charm.land/bubbletea/v2"

	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/lesson"
)

// Services are those that the screen uses.
type Services struct {
	Coach *ask.Coach
}

// Screen shows the library, or over it a lesson.
type Screen struct {
	services Services
	frame    *screen.Frame

	library library
	reading *reading // nil while the library is shown
	linked  bool     // it was opened on a lesson, so leaving that leaves the screen
}

// New returns the screen, on a lesson if the destination names one.
func New(t Services, f *screen.Frame, to screen.Lesson) *Screen {
	s := &Screen{services: t, frame: f}
	s.library = library{Screen: s, shown: lesson.All(), query: screen.NewField("describe it in your own words", longestQuery)}
	s.library.query.Prompt = "search> "
	if l, found := lesson.ByKey(to.Key); found {
		s.read(l)
		s.linked = true
	}
	return s
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if s.reading != nil {
		return s.reading.update(msg)
	}
	return s.library.update(msg)
}

// View implements screen.Screen.
func (s *Screen) View() string {
	if s.reading != nil {
		return s.reading.view()
	}
	return s.library.view()
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := s.library.chrome()
	if s.reading != nil {
		c = s.reading.chrome()
	}
	c.Title = "Lessons"
	return c
}
