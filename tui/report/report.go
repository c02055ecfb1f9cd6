// Package report is the screen of the weekly report.
package report

import (
	"context"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/screen"
	"kibitz/tutor/focus"
	"kibitz/tutor/profile"
)

// widest keeps the report's lines short enough to read.
const widest = 100

// Services are those that the screen uses.
type Services struct {
	Profiles *profile.Profiles
	Focuses  *focus.Focuses
}

// Screen is the Report screen.
type Screen struct {
	services Services
	frame    *screen.Frame
	loading  screen.Request
	report   *focus.Report
	failure  error // why there is no report
	page     viewport.Model
}

// New returns the screen.
func New(t Services, f *screen.Frame, _ screen.Report) *Screen {
	return &Screen{services: t, frame: f, page: viewport.New()}
}

type loaded struct {
	report focus.Report
	err    error
}

// Init shows the report on what is stored.
func (s *Screen) Init() tea.Cmd {
	return s.frame.Latest(&s.loading, func(context.Context) tea.Msg {
		p, err := s.services.Profiles.Open()
		if err != nil {
			return err
		}
		r, err := s.services.Focuses.Weekly(p)
		return loaded{r, err}
	})
}

var (
	drillKey = screen.Key("drill the focus", "d")
	playKey  = screen.Key("serious game", "p")
	spotsKey = screen.Key("blindspots", "b")
)

func (s *Screen) canDrill() bool {
	return s.report != nil && s.report.Focus != nil && s.frame.Has(screen.Drill{})
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{
		Title: "Weekly report",
		Keys: []key.Binding{
			screen.When(s.page.TotalLineCount() > s.frame.Height, screen.Pair(screen.Keys.Up, screen.Keys.Down, "scroll")),
			screen.When(s.canDrill(), drillKey), screen.When(s.frame.Has(screen.Play{}), playKey), spotsKey,
		},
		About: "One skill or blindspot is your focus for two weeks. It counts as fixed only when you go wrong in it less often in later games " +
			"played without verdicts, hints or take-backs, by more than luck explains.",
	}
	if s.report != nil {
		c.Detail = Dates(*s.report)
	}
	return c
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case loaded:
		s.report = &msg.report
		s.layOut()
		return screen.Fail(msg.err)
	case screen.GamesChanged:
		return s.Init()
	case screen.Resized:
		s.layOut()
	case screen.Returned:
		return s.Init()
	case tea.KeyPressMsg:
		switch {
		case key.Matches(msg, drillKey) && s.canDrill():
			return screen.Go(screen.Drill{Blindspot: s.report.Focus.Key})
		case key.Matches(msg, playKey):
			return screen.Go(screen.Play{Serious: true, Choose: true})
		case key.Matches(msg, spotsKey):
			return screen.Go(screen.Blindspots{})
		}
		s.page.SetYOffset(s.page.YOffset() + screen.Travel(msg, s.frame.Height))
	case tea.MouseWheelMsg:
		s.page, _ = s.page.Update(msg)
	case error:
		s.failure = msg
	}
	return nil
}

func (s *Screen) layOut() {
	if f := s.frame; s.report != nil {
		s.page.SetWidth(f.Width)
		s.page.SetHeight(f.Height)
		s.page.SetContent(lipgloss.PlaceHorizontal(f.Width, lipgloss.Center, Text(*s.report, f.Theme, min(f.Width, widest))))
	}
}

// View implements screen.Screen.
func (s *Screen) View() string {
	if f := s.frame; s.report == nil && s.failure != nil {
		return screen.Empty(f.Theme, f.Width, f.Height, "The report cannot be made", screen.Sentence(s.failure))
	}
	return s.page.View()
}
