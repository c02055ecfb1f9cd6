// Package basics is the screen of the course "Learn the moves". After its last step it offers a first game.
package basics

import (
	"context"
	"image"
	"sync/atomic"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/basics"
	"kibitz/tutor/play"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Settings *settings.Student
}

// Screen is one step at a time.
type Screen struct {
	services Services
	frame    *screen.Frame
	entry    *desk.Entry

	index   int // of the step; after the last comes the offer of a game
	attempt basics.Attempt
	hint    rules.Move
	refusal *basics.Refusal // of the last try
	refuted *rules.Position // after that try, for as long as Black's answer to it is shown
	showing screen.Request

	bookmark atomic.Int64 // the step to come back to; saves read it as they write, so their order does not matter
}

// refutationTime is how long a wrong move stays on the board, unless the learner goes on sooner. By eye.
const refutationTime = 3 * time.Second

type takeBack struct{}

// New returns the screen at the step where the learner left off.
func New(t Services, f *screen.Frame, _ screen.Basics) *Screen {
	s := &Screen{services: t, frame: f}
	s.open(t.Settings.Choices().BasicsStep)
	return s
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return nil }

func (s *Screen) finished() bool { return s.index == len(basics.Steps()) }
func (s *Screen) solving() bool  { return !s.finished() && !s.attempt.Done }

func (s *Screen) open(index int) {
	s.index, s.entry = min(max(index, 0), len(basics.Steps())), desk.NewEntry()
	s.hint, s.refusal, s.refuted = rules.Move{}, nil, nil
	s.attempt = (basics.Attempt{Position: rules.Start()})
	if !s.finished() {
		s.attempt = basics.Steps()[s.index].Begin()
	}
}

func (s *Screen) goTo(index int) tea.Cmd {
	s.open(index)
	return s.remember(s.index)
}

func (s *Screen) remember(index int) tea.Cmd {
	s.bookmark.Store(int64(index))
	student, bookmark := s.services.Settings, &s.bookmark
	return s.frame.Do(func(context.Context) tea.Msg {
		return student.Change(func(c *store.Settings) { c.BasicsStep = int(bookmark.Load()) })
	})
}

// command is a key, which is also a button under the text.
type command struct {
	key key.Binding
	run func() tea.Cmd
}

// commands returns what the learner can do just now, the most useful first.
func (s *Screen) commands() (commands []command) {
	keys := screen.Keys
	to := func(index int) func() tea.Cmd { return func() tea.Cmd { return s.goTo(index) } }
	switch {
	case s.finished():
		commands = []command{{screen.Described(keys.Select, "play"), s.startGame}, {screen.Described(keys.TakeBack, "restart"), to(0)}}
	case s.attempt.Done:
		commands = []command{{screen.Led(keys.Next, "next", "enter"), to(s.index + 1)}}
	default:
		commands = []command{{keys.Hint, s.showHint}, {screen.Described(keys.Next, "skip"), to(s.index + 1)}}
	}
	if s.index > 0 {
		commands = append(commands, command{keys.Previous, to(s.index - 1)})
	}
	return commands
}

func (s *Screen) showHint() tea.Cmd {
	s.hint, s.refusal = s.attempt.Hint(), nil
	return nil
}

// gameReady says that the learner has a rating to start a game with.
type gameReady struct{}

func (s *Screen) startGame() tea.Cmd {
	student := s.services.Settings
	return s.frame.Do(func(context.Context) tea.Msg {
		if err := student.Change(settings.AssumeBeginner); err != nil {
			return err
		}
		return gameReady{}
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case gameReady:
		return screen.Replace(screen.Play{Opponent: play.Novice, Color: "white", Clock: play.NoClock})
	case takeBack:
		s.refuted = nil
	case tea.KeyPressMsg:
		s.refuted = nil
		for _, c := range s.commands() {
			if key.Matches(msg, c.key) {
				return c.run()
			}
		}
	case tea.MouseClickMsg:
		s.refuted = nil
		if c, found := s.buttonAt(image.Pt(msg.X, msg.Y)); found {
			return c.run()
		}
		// The dots show before the piece is picked up, so a click on one has to move it.
		if s.dots().Has(s.layout().SquareAt(msg.X, msg.Y)) {
			s.entry.Hold(s.attempt.Position, s.attempt.Mover)
		}
	}
	if !s.solving() {
		return nil
	}
	if move, made := s.entry.Update(msg, s.attempt.Position, s.layout()); made {
		return s.try(move)
	}
	return nil
}

func (s *Screen) try(move rules.Move) tea.Cmd {
	s.hint = rules.Move{}
	s.attempt, s.refusal = s.attempt.Try(move)
	switch {
	case s.attempt.Done:
		return s.remember(s.index + 1)
	case s.refusal != nil && !s.refusal.Reply.IsZero():
		s.refuted = s.attempt.Position.Play(move)
		return s.frame.After(&s.showing, refutationTime, takeBack{})
	}
	return nil
}
