// Package play is the Play screen: the form for a new game, and the table at which it is played.
package play

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/openings"
	"kibitz/tutor/play"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Home     string
	Settings *settings.Student
	Books    *openings.Books
	Tables   *play.Tables
	Now      func() time.Time
}

// Screen shows the table while it has a game, and else the form.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Play

	form    *form
	table   *table
	playing screen.Request
}

// What the form and the table ask of the screen.
type (
	startGame struct{ options play.Options }
	showForm  struct{ options play.Options }
)

// What the game tells it.
type (
	gameChanged struct {
		game  *play.Game
		state play.State
	}
	gameRefused struct{ err error }
)

// tell hands a message to the screen of a frame, and to no other Play screen on the stack.
func tell(f *screen.Frame, msg tea.Msg) tea.Cmd {
	return f.Do(func(context.Context) tea.Msg { return msg })
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Play) *Screen {
	return &Screen{services: t, frame: f, to: to}
}

func (s *Screen) options() play.Options {
	to := s.to
	return play.Options{
		Rating: to.Rating, Opponent: to.Opponent, Color: to.Color, Clock: to.Clock, Serious: to.Serious, Seed: to.Seed,
		From: to.From, Line: to.Line, Goal: to.Goal, Sparring: to.Sparring,
	}
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd {
	switch {
	case s.to.Resume:
		return s.run(func(ctx context.Context) (*play.Game, error) {
			return s.services.Tables.Resume(ctx, store.GameID(s.to.Game))
		})
	case s.to.Choose:
		return s.choose(s.options())
	}
	return s.start(s.options())
}

func (s *Screen) choose(o play.Options) tea.Cmd {
	s.playing.Cancel()
	s.table, s.form = nil, newForm(s.services, s.frame, o)
	return s.form.load()
}

func (s *Screen) start(o play.Options) tea.Cmd {
	return s.run(func(ctx context.Context) (*play.Game, error) { return s.services.Tables.Start(ctx, o) })
}

// run opens a game and follows it until the screen closes or runs another.
func (s *Screen) run(open func(context.Context) (*play.Game, error)) tea.Cmd {
	return s.frame.Stream(&s.playing, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		g, err := open(ctx)
		if err != nil {
			return gameRefused{err}
		}
		g.Watch(ctx, func(state play.State) { report(gameChanged{g, state}) })
		return g.Close()
	})
}

// Close waits until the game's clocks and review are stored.
func (s *Screen) Close() error {
	if s.table == nil {
		return nil
	}
	return s.table.game.Close()
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case startGame:
		return s.start(msg.options)
	case showForm:
		return s.choose(msg.options)
	case gameRefused:
		if s.form != nil {
			return screen.Fail(msg.err)
		}
		return tea.Batch(s.choose(s.options()), screen.Fail(msg.err))
	case gameChanged:
		if s.table == nil || s.table.game != msg.game {
			s.form, s.table = nil, newTable(s.services, s.frame, msg.game, msg.state)
		}
		return s.table.follow(msg.state)
	}
	switch {
	case s.table != nil:
		return s.table.update(msg)
	case s.form != nil:
		return s.form.update(msg)
	}
	return nil
}

// View implements screen.Screen.
func (s *Screen) View() string {
	switch {
	case s.table != nil:
		return s.table.view()
	case s.form != nil:
		return s.form.view()
	}
	return ""
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	switch {
	case s.table != nil:
		return s.table.chrome()
	case s.form != nil:
		return s.form.chrome()
	}
	return screen.Chrome{Title: "Play", Input: screen.Moves}
}
