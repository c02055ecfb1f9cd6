// Package analyse is the analysis board: a tree of moves that is saved as it is made, beside the engine's lines,
// what peers play and the coach's remarks.
package analyse

import (
	"cmp"
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
	"kibitz/tutor/notebook"
	"kibitz/tutor/openings"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Notebook *notebook.Notebook
	Books    *openings.Books
}

// Screen is the analysis board.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Analyse

	place           // its document is nil until it is read
	earlier []place // those that were open before, to go back to
	unread  error
	saving  saving
	advice  advice
	flipped bool

	list     desk.TreeList
	entry    *desk.Entry
	line     desk.Line
	prompt   screen.Prompt
	editor   *editor      // set while a position is set up
	drawFrom rules.Square // where the right button went down, or NoSquare
}

// place is a move in a document.
type place struct {
	document *notebook.Document
	node     *pgn.Node
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Analyse) *Screen {
	return &Screen{
		services: t, frame: f, to: to, flipped: to.Flipped, entry: desk.NewEntry(), drawFrom: rules.NoSquare,
		advice: advice{rating: cmp.Or(to.Rating, t.Settings.Rating()), wanted: usualLines},
	}
}

// Init reads the document.
func (s *Screen) Init() tea.Cmd {
	t, to := s.services, s.to
	return s.frame.Do(func(context.Context) tea.Msg {
		opened, err := open(t.Notebook, to)
		if err != nil {
			return err
		}
		return opened
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case place:
		s.place = msg
		s.entry.Hold(s.node.Position, s.to.Held.First())
	case error:
		s.unread = msg
	case saved:
		return s.saving.take(msg)
	}
	if s.document == nil {
		return nil
	}
	cmd := s.update(msg)
	return tea.Batch(cmd, s.save(), s.advise())
}

func (s *Screen) update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.advice.receive(msg); taken {
		return cmd
	}
	if press, ok := msg.(tea.KeyPressMsg); ok && key.Matches(press, screen.Keys.Flip) {
		s.flipped = !s.flipped
		return nil
	}
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	if cmd, taken := s.prompt.Update(msg); taken {
		return cmd
	}
	if s.editor != nil {
		return s.edit(msg, s.layout())
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		return s.paste(msg.Content)
	case tea.KeyPressMsg:
		for _, a := range s.actions() {
			if key.Matches(msg, a.key) {
				return a.do(msg)
			}
		}
	case tea.MouseMsg:
		if cmd, taken := s.point(msg); taken {
			return cmd
		}
	}
	if move, made := s.entry.Update(msg, s.node.Position, s.layout()); made {
		return s.play(move)
	}
	return nil
}

func (s *Screen) layout() desk.Layout { return desk.Arrange(s.frame, s.flipped) }

// goTo shows a node, unless it is nil.
func (s *Screen) goTo(n *pgn.Node) tea.Cmd {
	if n != nil {
		s.node = n
		s.entry.Reset()
	}
	return nil
}

// play follows legal moves, and adds those that are new.
func (s *Screen) play(moves ...rules.Move) tea.Cmd {
	n, err := s.document.Play(s.node, moves...)
	return tea.Batch(s.goTo(n), screen.Fail(err))
}
