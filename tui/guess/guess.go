// Package guess is the screen on which the student plays through a game as one side, and guesses each move.
package guess

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/engines"
	"kibitz/tutor/guess"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Drills   *drill.Drills
}

// Screen is one round of guesses.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Guess

	game    *library.Review // nil until it is read
	unread  error
	round   *guess.Round // nil until a side is chosen
	played  func() (guess.Scored, error)
	trying  rules.Move // the guess that is being judged
	judging screen.Request
	stopped bool
	kept    int // how many of the misses have become cards

	entry *desk.Entry
	line  desk.Line
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Guess) *Screen {
	return &Screen{services: t, frame: f, to: to, entry: desk.NewEntry()}
}

// Init reads the game.
func (s *Screen) Init() tea.Cmd {
	games, to := s.services.Library, s.to
	return s.frame.Do(func(context.Context) tea.Msg {
		if to.Score != nil {
			return games.Judge(library.Game{Score: to.Score}, review.Analysis{})
		}
		r, err := games.Open(store.GameID(to.Game))
		if err != nil {
			return err
		}
		return r
	})
}

var (
	whiteKey = screen.Key("as White", "w")
	blackKey = screen.Key("as Black", "b")
	stopKey  = screen.Described(screen.Keys.Back, "stop")
	cardsKey = screen.Key("make cards of the misses", "c", "enter")
)

func (s *Screen) over() bool { return s.stopped || s.round.Over() }

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{Title: "Guess the move", About: "A move earns 5 points, less one for each 2 points of win chance that it gives away. " +
		"The best move, and a sound move of the game, earn up to 5 more, by how few players at your rating find it."}
	switch {
	case s.round == nil:
		c.Keys = []key.Binding{screen.When(s.game != nil, whiteKey), screen.When(s.game != nil, blackKey)}
		return c
	case s.line.Active():
		c.Keys = s.line.Keys()
	case s.over():
		c.Keys = []key.Binding{screen.When(len(s.round.Misses()) > s.kept, cardsKey)}
	default:
		c.Keys = []key.Binding{screen.When(s.remark().From != nil, screen.Keys.Line), screen.When(len(s.round.Guesses) > 0 && !s.entry.Busy(), stopKey)}
		c.More, c.Input = s.entry.Keys(), screen.Moves
	}
	own, game, _ := s.round.Totals()
	c.Status = fmt.Sprintf("you %s, %s %d", s.frame.Theme.Accent.Render(fmt.Sprint(own)), s.name(s.round.Side), game)
	return c
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case library.Review:
		s.game = &msg
	case error:
		s.unread, s.trying = msg, rules.Move{}
		if s.round != nil {
			return s.ask(*s.round)
		}
	case guess.Round:
		return s.ask(msg)
	case screen.Changed:
		s.kept = len(s.round.Misses())
	case tea.KeyPressMsg:
		if key.Matches(msg, s.Chrome().Keys...) {
			return s.press(msg)
		}
	}
	if s.round == nil || s.over() || s.judging.Pending() {
		return nil
	}
	round, played := *s.round, s.played
	move, made := s.entry.Update(msg, round.Position(), s.layout())
	if !made {
		return nil
	}
	s.trying = move
	return s.frame.Latest(&s.judging, func(ctx context.Context) tea.Msg {
		game, err := played()
		if err == nil {
			round, err = round.Answer(ctx, move, game)
		}
		if err != nil {
			return err
		}
		return round
	})
}

// ask shows a round, and has the game's next move judged while the student thinks.
func (s *Screen) ask(round guess.Round) tea.Cmd {
	s.round, s.trying = &round, (rules.Move{})
	if round.Over() {
		return nil
	}
	var (
		scored guess.Scored
		err    error
		done   = make(chan struct{})
	)
	s.played = func() (guess.Scored, error) {
		<-done
		return scored, err
	}
	return s.frame.Do(func(ctx context.Context) tea.Msg {
		defer close(done)
		scored, err = round.JudgeGame(ctx)
		return nil
	})
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	t := s.services
	switch {
	case s.round == nil:
		side := rules.White
		if key.Matches(msg, blackKey) {
			side = rules.Black
		}
		return s.ask(guess.Begin(guess.Services{Library: t.Library, Settings: t.Settings, Engines: t.Engines}, *s.game, side, s.to.Ply))
	case s.over():
		misses := s.round.Misses()
		return s.frame.Change(coach.Plural(len(misses), "card")+" will join tomorrow's session.", func(context.Context) error { return t.Drills.KeepMisses(misses) })
	case key.Matches(msg, stopKey):
		s.judging.Cancel()
		s.stopped, s.trying = true, rules.Move{}
		return nil
	}
	return s.line.Play(s.frame, "Line", s.remark().From, s.remark().Line)
}
