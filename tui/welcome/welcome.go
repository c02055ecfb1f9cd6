// Package welcome is the first run: a few steps, each of which can be skipped, and then Home, or for someone who
// has never played the course "Learn the moves".
// A step is one file and one line in the table below.
package welcome

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/engines"
	"kibitz/tutor/history"
	"kibitz/tutor/settings"
)

// steps are asked in order.
var steps = []func(Services, *screen.Frame) step{
	newRatingStep,
	newAccountStep,
	newEngineStep,
}

// step is a screen within the screen. Its View is at most stepWidth by stepHeight, its Chrome's Title heads its
// box, and it ends by replying stepDone, at once if it has nothing to ask. Esc skips it.
type step = screen.Screen

// stepDone moves on to the next step.
type stepDone struct{}

func doneIf(done bool) tea.Cmd {
	if !done {
		return nil
	}
	return func() tea.Msg { return stepDone{} }
}

// The room that a step has.
const stepWidth, stepHeight = 56, 12

// Services are those that the screen uses.
type Services struct {
	Home     string
	Settings *settings.Student
	Engines  *engines.Engines
	Importer *history.Importer
}

// Screen leads through the steps.
type Screen struct {
	services Services
	frame    *screen.Frame
	index    int
	step     step
}

// New returns the screen at its first step.
func New(t Services, f *screen.Frame, _ screen.Welcome) *Screen {
	return &Screen{services: t, frame: f, step: steps[0](t, f)}
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return s.step.Init() }

var skipKey = screen.Described(screen.Keys.Back, "skip")

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := s.step.Chrome()
	c.Title, c.Keys = "Welcome", append(c.Keys, skipKey)
	return c
}

// welcomed says that the questions need not be asked again, or why they will be.
type welcomed struct {
	next screen.Destination
	err  error
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case stepDone:
		return s.next()
	case welcomed:
		return tea.Batch(screen.Replace(msg.next), screen.Fail(msg.err))
	case tea.MouseClickMsg:
		if rows := strings.Split(ansi.Strip(s.View()), "\n"); msg.Y >= 0 && msg.Y < len(rows) && strings.Contains(rows[msg.Y], neverPlayed) {
			press, _ := screen.Press(neverPlayedKey.Help().Key)
			return s.step.Update(press)
		}
	case tea.KeyPressMsg:
		if key.Matches(msg, skipKey) {
			return s.next()
		}
	}
	return s.step.Update(msg)
}

func (s *Screen) next() tea.Cmd {
	if s.index+1 == len(steps) {
		return s.frame.Do(func(context.Context) tea.Msg {
			return welcomed{screen.Home{}, s.services.Settings.Change(func(s *store.Settings) { s.Welcomed = true })}
		})
	}
	s.index++
	s.step = steps[s.index](s.services, s.frame)
	return s.step.Init()
}

// View implements screen.Screen.
func (s *Screen) View() string {
	t := s.frame.Theme
	body := "\n" + s.step.View() + "\n"
	box := screen.Box(t, s.step.Chrome().Title, screen.Fit(t, body, stepWidth, min(lipgloss.Height(body), stepHeight+2)))
	page := lipgloss.JoinVertical(lipgloss.Center,
		screen.Logo(t), "", t.Muted.Render("A chess coach that learns how you lose, and drills exactly that."), "", box)
	return lipgloss.Place(s.frame.Width, s.frame.Height, lipgloss.Center, lipgloss.Center, page)
}
