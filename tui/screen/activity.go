package screen

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// GamesChanged tells the top screen that games have arrived or been reviewed behind it.
type GamesChanged struct {
	Scored bool // the blindspots may have changed too
}

// Activity reports in the header on work that goes on whatever screen is shown. It gets the messages that go to
// every screen, and [Returned] whenever Home comes to the top. Of its Chrome, the keys in More work on every
// screen that has no use for them, and the header shows Status or, with less room, Detail.
type Activity interface {
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	Chrome() Chrome
}

// Report gives the shell its activity, which lasts as long as the program. Call it before Init.
func (s *Shell) Report(open func(*Frame) Activity) {
	s.behind = &Frame{shell: s}
	s.behind.ctx, s.behind.cancel = context.WithCancel(s.ctx)
	s.fit(s.behind)
	s.activity = open(s.behind)
	s.behind.update = s.activity.Update
}

func (s *Shell) tellBehind(msg tea.Msg) tea.Cmd {
	if s.activity == nil {
		return nil
	}
	return s.activity.Update(msg)
}

func (s *Shell) chromeBehind() Chrome {
	if s.activity == nil {
		return Chrome{}
	}
	return s.activity.Chrome()
}

// statusBehind returns as much of the work behind the screens as fits in some room.
func (s *Shell) statusBehind(room int) string {
	c := s.chromeBehind()
	for _, status := range []string{c.Status, c.Detail} {
		if status != "" && lipgloss.Width(status)+4 <= room {
			return status + " "
		}
	}
	return ""
}
