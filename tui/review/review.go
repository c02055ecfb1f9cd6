// Package review is the screen that goes through a game. It has three pages: the key moments to
// solve first (quiz), the report, and the walk through the moves.
package review

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Profiles *profile.Profiles
	Coach    *ask.Coach
	Books    *openings.Books
}

// Screen holds the game, and shows one page at a time.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Review

	game         *game // nil until it is read
	analysis     analysis
	explanations explanations
	answering    answering
	page         page
	flipped      bool
	line         desk.Line // over the page's board while it is active
}

// page is one way to look at the game.
type page interface {
	update(tea.Msg) tea.Cmd
	view() string
	chrome() screen.Chrome
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Review) *Screen {
	s := &Screen{services: t, frame: f, to: to}
	s.page = &waiting{s}
	return s
}

// Init reads the game.
func (s *Screen) Init() tea.Cmd { return s.open() }

// Close notes that the student has been through the review.
func (s *Screen) Close() error {
	if s.game != nil && s.stored() {
		_ = s.services.Library.MarkLooked(s.game.Game.ID) // a failure only leaves the game on Home
	}
	return nil
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	cmd := s.update(msg)
	return tea.Batch(cmd, s.adopt(), s.explainNearby(), s.answerNote())
}

func (s *Screen) update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	if cmd, taken := s.receive(msg); taken {
		return cmd
	}
	if press, ok := msg.(tea.KeyPressMsg); ok {
		if input := s.page.chrome().Input; input != screen.Text && key.Matches(press, flipKey(input)) {
			s.flipped = !s.flipped
			return nil
		}
	}
	return s.page.update(msg)
}

// flipKey returns the key that turns the board, with a plain letter where letters are free.
func flipKey(input screen.Input) key.Binding {
	if input == screen.Shortcuts {
		return screen.Led(screen.Keys.Flip, "flip", "f")
	}
	return screen.Keys.Flip
}

// View implements screen.Screen.
func (s *Screen) View() string { return s.page.view() }

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := s.page.chrome()
	c.Title = "Review"
	if s.line.Active() {
		c.Keys, c.More = s.line.Keys(), nil
	}
	if s.game == nil {
		return c
	}
	if c.Input != screen.Text {
		c.More = append(c.More, flipKey(c.Input))
	}
	if c.Status == "" {
		c.Status = s.status()
	}
	if c.Detail == "" {
		c.Detail = s.game.Game.Score.Final.Opening().Name
	}
	return c
}

func (s *Screen) layout() desk.Layout { return desk.Arrange(s.frame, s.flipped) }

// draw shows a scene with the players of the game, and with the line that is being played, if any.
func (s *Screen) draw(scene desk.Scene, p *rules.Position) string {
	l := s.layout()
	scene.Legend = !s.line.Active()
	if s.line.Active() {
		p, scene.Board, scene.Prompt = s.line.Position(), s.line.View(), s.line.Prompt(l)
	}
	for _, side := range sides {
		player := &scene.Players[side]
		player.Name, player.Rating, player.Position = s.game.name(side), s.rating(side), p
	}
	return l.Render(scene)
}

func (s *Screen) rating(side rules.Color) int {
	g := s.game.Game
	return s.services.Settings.RatingInGame(g.Origin, g.Score.RatingScale(), g.Score.Tags.Rating(side))
}

// legendOf returns the view whose legend falls to the coach's panel: none, if it fits under the board.
func (s *Screen) legendOf(v board.View) board.View {
	if s.layout().RoomForLegend() || s.line.Active() {
		return board.View{}
	}
	return v
}

// playOn starts a game against the bot from a position.
func (s *Screen) playOn(p *rules.Position) tea.Cmd {
	if p.Ending() != "" {
		return screen.Toast("The game is over here. Step back to play on.")
	}
	side, plays := s.game.Game.Student.Color()
	if !plays {
		side = p.Turn()
	}
	return screen.Go(screen.Play{From: p, Color: strings.ToLower(side.String())})
}
