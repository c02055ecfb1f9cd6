// Package endgames is the screen of the endgame course. It has two pages: the topics, and one ending being played.
package endgames

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/ending"
	"kibitz/engine/syzygy"
	"kibitz/tui/screen"
	"kibitz/tutor/endgame"
	"kibitz/tutor/engines"
)

// Services are those that the screen uses.
type Services struct {
	Course  *endgame.Course
	Engines *engines.Engines
}

// Screen shows the topics, or over them an ending.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Endgames

	topics  topics
	playing *playing // nil while the topics are shown
	loading screen.Request
}

type loaded struct {
	syllabus endgame.Syllabus
	tables   syzygy.Set
	err      error
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Endgames) *Screen {
	s := &Screen{services: t, frame: f, to: to}
	s.topics.Screen = s
	return s
}

// Init reads the student's record, and starts the topic that the destination names.
func (s *Screen) Init() tea.Cmd {
	if s.to.Topic != "" {
		return s.play(ending.Topic(s.to.Topic), nil)
	}
	return s.load()
}

func (s *Screen) load() tea.Cmd {
	t := s.services
	return s.frame.Latest(&s.loading, func(context.Context) tea.Msg {
		syllabus, err := t.Course.Open()
		return loaded{syllabus, t.Engines.Tables(), err}
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if s.topics.download.Update(msg) {
		return s.load()
	}
	switch msg := msg.(type) {
	case loaded:
		s.topics.show(msg)
		return nil
	case screen.Returned, screen.Changed:
		return s.load()
	}
	if s.playing != nil {
		return s.playing.update(msg)
	}
	return s.topics.update(msg)
}

// View implements screen.Screen.
func (s *Screen) View() string {
	if s.playing != nil {
		return s.playing.view()
	}
	return s.topics.view()
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := s.topics.chrome()
	if s.playing != nil {
		c = s.playing.chrome()
	}
	c.Title, c.About = "Endgames", "Any move that keeps the result passes. One that gives it away stops the game, and you try again from there. "+
		"A topic is passed by three new positions in a row with no help, and then comes back on a schedule."
	return c
}
