// Package report is the screen of the weekly report.
package report

import (
	"context"
	"errors"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/focus"
	"kibitz/tutor/profile"
)

// widest keeps the report's lines short enough to read.
const widest = 100

// Screen is the Report screen.
type Screen struct {
	tutor   *tutor.Tutor
	frame   *screen.Frame
	loading screen.Request
	report  *focus.Report
	failure error // why there is no report
	page    viewport.Model
}

// New returns the screen.
func New(t *tutor.Tutor, f *screen.Frame, _ screen.Report) *Screen {
	return &Screen{tutor: t, frame: f, page: viewport.New()}
}

type loaded struct {
	report focus.Report
	stale  bool // a refreshed profile would give a better one
	err    error
}

// Init shows the report on what is stored, and then brings it up to date.
func (s *Screen) Init() tea.Cmd {
	return s.frame.Latest(&s.loading, func(context.Context) tea.Msg {
		p, err := profile.Open(s.tutor)
		if err != nil {
			return err
		}
		r, err := focus.Weekly(s.tutor, p)
		return loaded{r, p.Stale, err}
	})
}

func (s *Screen) refresh(ctx context.Context) tea.Msg {
	p, failure := profile.Refresh(ctx, s.tutor, nil)
	if len(p.Games) == 0 && failure != nil {
		return failure
	}
	r, err := focus.Weekly(s.tutor, p)
	return loaded{r, false, errors.Join(failure, err)}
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
		About: "One blindspot is your focus for two weeks. It counts as fixed only when you miss fewer of your chances in later games " +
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
		if s.layOut(); msg.stale {
			return s.frame.Latest(&s.loading, s.refresh)
		}
		return screen.Fail(msg.err)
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
