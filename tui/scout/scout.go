// Package scout is the screen on which the student prepares for an opponent.
package scout

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/history"
	"kibitz/tutor/openings"
	"kibitz/tutor/scout"
)

// Services are those that the screen uses.
type Services struct{ Books *openings.Books }

// Screen shows what to prepare, and the opponent's lines with each colour.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Scout

	scouting screen.Request
	arrived  fetched
	report   *report // nil until the games are read
	page     int     // an index into the report's pages
	cursor   int
	line     desk.Line
	prompt   screen.Prompt
}

type (
	fetched int
	// report is the opponent with all that is known so far.
	report struct {
		scout.Opponent
		pages   [3][]row
		failure error // why their errors were not looked for
	}
)

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Scout) *Screen {
	return &Screen{services: t, frame: f, to: to}
}

// Init scouts the opponent, or asks who that is.
func (s *Screen) Init() tea.Cmd {
	if s.to.Source == "" {
		s.ask()
		return nil
	}
	return s.scout()
}

const longestSource = 4096

func (s *Screen) ask() {
	s.prompt.Ask("scout", "lichess NAME, chesscom NAME, or a PGN file", s.to.Source, longestSource, func(text string) (tea.Cmd, error) {
		s.to = screen.Scout{Source: strings.TrimSpace(text)}
		return s.scout(), nil
	})
}

func (s *Screen) askPlayer() {
	s.prompt.Ask("player", "their name in the file", "", longestSource, func(text string) (tea.Cmd, error) {
		s.to.Player = strings.TrimSpace(text)
		return s.scout(), nil
	})
}

// scout reports the games as they arrive, then the openings, and last the errors.
func (s *Screen) scout() tea.Cmd {
	books, to := s.services.Books, s.to
	s.report, s.arrived, s.page, s.cursor = nil, 0, 0, 0
	return s.frame.Stream(&s.scouting, func(ctx context.Context, tell func(tea.Msg)) tea.Msg {
		opponent, err := read(ctx, to, func(games int) { tell(fetched(games)) })
		if err != nil {
			return err
		}
		book, err := books.Open()
		if err != nil {
			return err
		}
		advice := opponent.Prepare(books, book)
		tell(newReport(opponent, advice))
		mistakes, err := opponent.Errors(ctx, books, book)
		whole := newReport(opponent, slices.Concat(advice, mistakes))
		whole.failure = err
		return whole
	})
}

func read(ctx context.Context, to screen.Scout, progress func(games int)) (scout.Opponent, error) {
	files, err := pgn.Files(history.Expanded(to.Source))
	if err == nil {
		return scout.FromFiles(ctx, files, to.Player)
	}
	if account, isOne := history.AccountIn(to.Source); isOne {
		return scout.FromAccount(ctx, account, progress)
	}
	return scout.Opponent{}, fmt.Errorf("that is no account such as \"lichess NAME\": %w", err)
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	if cmd, taken := s.prompt.Update(msg); taken {
		if !s.prompt.Active() && s.report == nil && !s.scouting.Pending() {
			return screen.Back()
		}
		return cmd
	}
	switch msg := msg.(type) {
	case fetched:
		s.arrived = msg
	case *report:
		s.report = msg
		if !errors.Is(msg.failure, uci.ErrNotFound) {
			return screen.Fail(msg.failure)
		}
	case error:
		s.ask()
		if errors.Is(msg, scout.ErrWho) {
			s.askPlayer()
		}
	case tea.KeyPressMsg:
		if s.report != nil {
			return s.press(msg)
		}
	case tea.MouseWheelMsg:
		s.choose(s.cursor + screen.Wheel(msg))
	case tea.MouseClickMsg:
		if list := desk.Inside(s.listArea()); s.report != nil && image.Pt(msg.X, msg.Y).In(list) {
			s.choose(s.top() + msg.Y - list.Min.Y)
		}
	}
	return nil
}

func (s *Screen) rows() []row {
	if s.report == nil {
		return nil
	}
	return s.report.pages[s.page]
}

func (s *Screen) choose(row int) { s.cursor = screen.Within(row, len(s.rows())) }

func (s *Screen) selected() row {
	if rows := s.rows(); len(rows) > 0 {
		return rows[s.cursor]
	}
	return row{position: rules.Start()}
}

var (
	pageKey    = screen.Key("next page", "tab")
	sparKey    = screen.Key("spar", "p")
	whyKey     = screen.Key("why", "w")
	boardKey   = screen.Key("analyse", "enter", "a")
	prepareKey = screen.Key("add to repertoire", "*")
	anotherKey = screen.Key("another", "n")
)

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{Title: "Scout", About: "Scores are the opponent's. To spar is to play the bot at their rating, with their openings. Their games are not stored."}
	switch sel := s.selected(); {
	case s.line.Active():
		c.Keys = s.line.Keys()
	case s.report != nil:
		c.Detail, c.Status = s.report.title(), s.tabs()
		c.Keys = []key.Binding{
			pageKey, sparKey, screen.When(len(sel.proof) > 0, whyKey), boardKey, screen.When(!sel.position.IsStart(), prepareKey), anotherKey,
		}
	}
	return s.prompt.Over(c)
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch sel := s.selected(); {
	case !key.Matches(msg, s.Chrome().Keys...):
		s.choose(s.cursor + screen.Travel(msg, desk.Inside(s.listArea()).Dy()))
	case key.Matches(msg, pageKey):
		s.page, s.cursor = (s.page+1)%len(pageNames), 0
	case key.Matches(msg, sparKey):
		return screen.Go(screen.Play{Rating: s.report.Rating, Color: string(store.SeatOf(sel.side)), Sparring: s.report.Sparring(), Choose: true})
	case key.Matches(msg, whyKey):
		return s.line.Play(s.frame, "Why", sel.position, sel.proof)
	case key.Matches(msg, boardKey):
		return screen.Go(screen.Analyse{Position: sel.position, Flipped: sel.side == rules.Black})
	case key.Matches(msg, prepareKey):
		end, _ := sel.position.PlayLine(sel.proof[:min(len(sel.proof), 1)])
		return desk.AddToRepertoire(s.frame, s.services.Books, sel.side, end)
	default:
		s.to.Source = ""
		s.ask()
	}
	return nil
}
