// Package progress is the dashboard: pages of charts of the student's reviewed games.
package progress

import (
	"context"
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/progress"
)

// Services are those that the screen uses.
type Services struct {
	Dashboards *progress.Dashboards
}

// Screen shows one page of the dashboard.
type Screen struct {
	services  Services
	frame     *screen.Frame
	speeds    progress.Speeds
	dashboard *progress.Dashboard // nil until it is read
	reading   screen.Request
	digested  digesting
	page      int
}

type digesting struct{ done, total int }

// New returns the screen.
func New(t Services, f *screen.Frame, _ screen.Progress) *Screen {
	return &Screen{services: t, frame: f, speeds: progress.NoBullet}
}

// Init reads the dashboard.
func (s *Screen) Init() tea.Cmd {
	speeds := s.speeds
	return s.frame.Stream(&s.reading, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		d, err := s.services.Dashboards.Read(ctx, speeds, func(done, total int) { report(digesting{done, total}) })
		if err != nil {
			return err
		}
		return &d
	})
}

var (
	nextPage     = screen.Key("", "right", "l", "tab")
	previousPage = screen.Key("", "left", "h", "shift+tab")
	speedKey     = screen.Key("speed", "s")
	spotsKey     = screen.Key("blindspots", "b")
	openingsKey  = screen.Key("openings", "o")
)

const about = "Errors are mistakes and blunders; points lost counts inaccuracies too. A position is won or lost when one side " +
	"keeps a lead of three pawns through a move of its own, and an error is punished by a sound reply. " +
	"A difference is claimed only where chance would seldom give it."

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	onward, more := []key.Binding{spotsKey, openingsKey}, screen.SupplyKeys()
	if s.dashboard == nil || s.dashboard.Games == 0 {
		onward, more = more, onward
	}
	return screen.Chrome{
		Title: "Progress", Detail: speedWords(s.speeds), About: about,
		Keys: slices.Concat([]key.Binding{screen.Pair(previousPage, nextPage, "page"), speedKey}, onward), More: more,
	}
}

func speedWords(s progress.Speeds) string {
	switch s {
	case progress.NoBullet:
		return "all but bullet"
	case progress.AllSpeeds:
		return "all speeds"
	}
	return string(s)
}

// Scope says what a dashboard rests on.
func Scope(d *progress.Dashboard) string {
	text := coach.Plural(d.Games, "game")
	if d.Reviewed < d.Games {
		text = fmt.Sprintf("%d of %s", d.Reviewed, text)
	}
	if d.LeftOut+d.Assisted > 0 {
		text += fmt.Sprintf(", %d left out", d.LeftOut+d.Assisted)
	}
	return text
}

func (s *Screen) pages() []page {
	if s.frame.Width >= largeWidth && s.frame.Height >= largeHeight {
		return largePages
	}
	return smallPages
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	pages := len(s.pages())
	switch msg := msg.(type) {
	case *progress.Dashboard:
		s.dashboard = msg
	case digesting:
		s.digested = msg
	case screen.GamesChanged, screen.Returned:
		if !s.reading.Pending() {
			return s.Init()
		}
	case screen.Resized:
		s.page = min(s.page, pages-1)
	case tea.MouseClickMsg:
		x := msg.X
		for i, tab := range s.tabs() {
			x -= lipgloss.Width(tab)
			if x < 0 && msg.Y == 0 {
				s.page = i
				break
			}
		}
	case tea.KeyPressMsg:
		switch digit := int(msg.Code - '1'); {
		case digit >= 0 && digit < pages:
			s.page = digit
		case key.Matches(msg, nextPage):
			s.page = (s.page + 1) % pages
		case key.Matches(msg, previousPage):
			s.page = (s.page + pages - 1) % pages
		case key.Matches(msg, speedKey):
			s.speeds = progress.Choices[(slices.Index(progress.Choices, s.speeds)+1)%len(progress.Choices)]
			return s.Init()
		case key.Matches(msg, spotsKey):
			return screen.Go(screen.Blindspots{})
		case key.Matches(msg, openingsKey):
			return screen.Go(screen.Openings{})
		default:
			return screen.Supply(msg)
		}
	}
	return nil
}

func (s *Screen) tabs() (tabs []string) {
	t := s.frame.Theme
	for i, p := range s.pages() {
		tab := t.Muted.Render("  " + p.name + " ")
		if i == s.page {
			tab = t.Selected.Render(t.Pointer + " " + p.name + " ")
		}
		tabs = append(tabs, " "+tab)
	}
	return tabs
}

// View implements screen.Screen.
func (s *Screen) View() string {
	f, t, d := s.frame, s.frame.Theme, s.dashboard
	switch {
	case d == nil && s.digested.total > 0:
		return screen.Empty(t, f.Width, f.Height, "Reading your games", fmt.Sprintf("%d of %d. Each is read only once.", s.digested.done, s.digested.total))
	case d == nil:
		return ""
	case d.Games == 0 && d.LeftOut > 0:
		return screen.Empty(t, f.Width, f.Height, "No games at this speed", "You have "+coach.Plural(d.LeftOut, "game")+" at others. Press s for the next speed.")
	case d.Games == 0 && d.Drills.Tried == 0 && d.Assisted > 0:
		return screen.Empty(t, f.Width, f.Height, "No games without help yet", "Coached games do not show how you play. Play a Serious one, or import yours.")
	case d.Games == 0 && d.Drills.Tried == 0:
		return screen.Empty(t, f.Width, f.Height, "No games of yours yet", "Play one, or import yours from Lichess, Chess.com or a file.")
	}
	tabs := screen.Spread(t, lipgloss.JoinHorizontal(lipgloss.Top, s.tabs()...), t.Muted.Render(Scope(d)+" "), f.Width)
	return tabs + "\n" + s.pages()[s.page].render(d, t, f.Width, f.Height-1)
}
