// Package status is the page of Settings that shows what `kibitz doctor` does, and on request tries the
// language model.
package status

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/ask"
	"kibitz/tutor/coach"
	"kibitz/tutor/doctor"
	"kibitz/tutor/llm/trial"
)

// Services are those that the screen uses.
type Services struct {
	Home   string
	Coach  *ask.Coach
	Doctor *doctor.Doctor
}

// Screen lists the findings.
type Screen struct {
	services Services
	frame    *screen.Frame

	findings []doctor.Finding
	tried    []doctor.Finding // of the latest request to the language model
	top      int
	trying   screen.Request
}

type (
	examined []doctor.Finding
	tried    []doctor.Finding
	evaluate struct{}
)

// New returns the screen.
func New(t Services, f *screen.Frame, _ screen.Status) *Screen {
	return &Screen{services: t, frame: f}
}

// Init makes the checks that need no network.
func (s *Screen) Init() tea.Cmd {
	return s.frame.Do(func(ctx context.Context) tea.Msg { return examined(s.services.Doctor.Examine(ctx)) })
}

var (
	healthKey   = screen.Key("check the providers", "c")
	evaluateKey = screen.Key("evaluate", "e")
	exportKey   = screen.Key("export", "x")
	refreshKey  = screen.Key("refresh", "r")
)

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	on := s.services.Coach.ModelOn()
	return screen.Chrome{
		Title: "Settings", Detail: "Status",
		About: "Nothing is sent until you check or evaluate. A check asks each provider for one word. An evaluation sends the prompts of " +
			"the evaluation set, which hold nothing of yours. Export writes the accepted generations to the data folder as JSONL.",
		Keys: []key.Binding{screen.When(on, healthKey), screen.When(on, evaluateKey), exportKey, refreshKey},
		More: []key.Binding{screen.Pair(screen.Keys.Up, screen.Keys.Down, "scroll")},
	}
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case examined:
		s.findings = msg
	case tried:
		s.show(msg...)
	case evaluate:
		return s.evaluate()
	case screen.GamesChanged:
		return s.Init()
	case tea.MouseWheelMsg:
		s.scroll(screen.Wheel(msg))
	case tea.KeyPressMsg:
		return s.press(msg)
	}
	return nil
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch on := s.services.Coach.ModelOn(); {
	case key.Matches(msg, screen.Keys.Up):
		s.scroll(-1)
	case key.Matches(msg, screen.Keys.Down):
		s.scroll(1)
	case key.Matches(msg, refreshKey):
		return s.Init()
	case key.Matches(msg, exportKey):
		return s.frame.Do(func(context.Context) tea.Msg { return export(s.services) })
	case on && key.Matches(msg, evaluateKey):
		return s.frame.Confirm("Send each prompt of the evaluation set to the language model? A paid service will charge for them.", evaluate{})
	case on && key.Matches(msg, healthKey):
		s.show(doctor.Finding{Name: "provider", Status: doctor.Note, Detail: "asking" + s.frame.Theme.Ellipsis})
		return s.frame.Latest(&s.trying, func(ctx context.Context) tea.Msg {
			findings, err := s.services.Doctor.Providers(ctx)
			if err != nil {
				return tried{{Name: "provider", Status: doctor.Problem, Detail: err.Error()}}
			}
			return tried(findings)
		})
	}
	return nil
}

// show puts the findings of a request at the end of the list, and in sight.
func (s *Screen) show(findings ...doctor.Finding) {
	s.tried = findings
	s.scroll(len(s.rows()))
}

func (s *Screen) evaluate() tea.Cmd {
	says := func(status doctor.Status, detail string) tried {
		return tried{{Name: "evaluation", Status: status, Detail: detail}}
	}
	s.show(says(doctor.Note, "started")...)
	return s.frame.Stream(&s.trying, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		client, err := s.services.Coach.Client()
		if err != nil {
			return says(doctor.Problem, err.Error())
		}
		done := 0
		tally, err := trial.Run(ctx, client, func(trial.Outcome) {
			done++
			report(says(doctor.Note, coach.Plural(done, "prompt")+" so far"))
		})
		if err != nil {
			return says(doctor.Problem, err.Error())
		}
		return says(doctor.OK, doctor.Outcomes(tally.Passed, tally.Rejected, tally.Failed))
	})
}

func export(t Services) tea.Msg {
	var pairs strings.Builder
	n, err := t.Coach.Export(&pairs)
	if err == nil && n == 0 {
		return errors.New("the gate has accepted nothing yet, so there is nothing to export")
	}
	path := filepath.Join(t.Home, "training.jsonl")
	if err == nil {
		err = os.WriteFile(path, []byte(pairs.String()), 0o600)
	}
	if err != nil {
		return err
	}
	return tried{{Name: "export", Status: doctor.OK, Detail: fmt.Sprintf("%s in %s", coach.Plural(n, "training pair"), path)}}
}

const (
	widest    = 110
	nameWidth = 16
)

func (s *Screen) width() int { return min(s.frame.Width, widest) }

func (s *Screen) scroll(by int) {
	s.top = max(min(s.top+by, len(s.rows())-s.frame.Height+theme.PanelFrameHeight), 0)
}

func (s *Screen) rows() (rows []string) {
	t := s.frame.Theme
	signs := map[doctor.Status]string{doctor.OK: t.Good.Render(t.Check), doctor.Note: t.Muted.Render(t.Ring), doctor.Problem: t.Bad.Render(t.Cross)}
	for _, f := range slices.Concat(s.findings, s.tried) {
		head := signs[f.Status] + " " + t.Cell(t.Title.Render(f.Name), nameWidth)
		detail := screen.Wrap(screen.Clean(f.Detail), s.width()-theme.PanelFrameWidth-lipgloss.Width(head))
		rows = append(rows, strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, head, detail), "\n")...)
	}
	if len(rows) == 0 {
		return []string{t.Muted.Render("Checking" + t.Ellipsis)}
	}
	return rows
}

// View implements screen.Screen.
func (s *Screen) View() string {
	rows := s.rows()
	panel := screen.Scrolled(s.frame.Theme, "Status", rows, s.top, s.width(), min(s.frame.Height, len(rows)+theme.PanelFrameHeight))
	return lipgloss.Place(s.frame.Width, s.frame.Height, lipgloss.Center, lipgloss.Center, panel)
}
