package screen

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/theme"
)

// View implements tea.Model.
func (s *Shell) View() tea.View {
	v := tea.NewView(s.draw())
	if s.theme.ASCII {
		v.Content = toASCII(v.Content)
	}
	v.AltScreen, v.MouseMode = true, tea.MouseModeCellMotion
	return v
}

func (s *Shell) draw() string {
	t, width, height := s.theme, s.terminal.width, s.terminal.height
	if s.tooSmall() {
		return Empty(t, width, height, "A little more room, please",
			fmt.Sprintf("kibitz needs %dx%d, and this terminal is %dx%d.", MinWidth, MinHeight, width, height))
	}
	f := s.top()
	chrome := f.screen.Chrome()
	body := Fit(t, f.screen.View(), f.Width, f.Height)
	switch {
	case s.question != nil:
		body = Overlay(body, s.dialog())
	case s.menu != nil:
		body = Overlay(body, s.menu.view(t))
	case s.helping:
		body = Overlay(body, s.help(chrome))
	}
	rows := slices.Concat([]string{s.header(chrome)}, strings.Split(body, "\n"), []string{s.footer(chrome)})
	if s.notice != nil {
		notice := s.noticeRows()
		copy(rows[len(rows)-len(notice):], notice)
	}
	return strings.Join(rows, "\n")
}

func (s *Shell) badge() string { return s.theme.Badge.Render("kibitz") }

func (s *Shell) header(c Chrome) string {
	t := s.theme
	left := s.badge() + "  " + t.Title.Render(c.Title)
	if c.Detail != "" {
		left += t.Faint.Render(" "+t.Separator+" ") + c.Detail
	}
	right := " " + c.Status + " "
	return t.Strip(left, s.statusBehind(s.terminal.width-lipgloss.Width(left+right))+right, s.terminal.width)
}

func (s *Shell) footer(c Chrome) string {
	if s.menu != nil {
		keys := KeyLine(s.theme, s.terminal.width, Pair(Keys.Up, Keys.Down, "choose"), Described(Keys.Select, "do it"), Described(Keys.Back, "close"))
		return s.theme.Strip(" "+keys, "", s.terminal.width)
	}
	right := KeyLine(s.theme, s.terminal.width, Keys.Menu, helpKey(c)) + " "
	room := s.terminal.width - lipgloss.Width(right) - 3
	return s.theme.Strip(" "+KeyLine(s.theme, room, s.footerKeys(c)...), right, s.terminal.width)
}

func (s *Shell) footerKeys(c Chrome) []key.Binding {
	return slices.Concat(c.Keys, []key.Binding{s.leaveKey(c)})
}

func helpKey(c Chrome) key.Binding {
	if c.Input == Text {
		return Key("help", "f1")
	}
	return Keys.Help
}

// leaveKey returns the way out of the top screen, disabled if the screen has its own use for the key.
func (s *Shell) leaveKey(c Chrome) key.Binding {
	if s.top().destination == (Home{}) {
		return Key("quit", "q")
	}
	return When(!key.Matches(tea.KeyPressMsg{Code: tea.KeyEscape}, slices.Concat(c.Keys, c.More)...), Keys.Back)
}

// KeyLine returns as many keys as fit on one line, each with what it does.
func KeyLine(t *theme.Theme, width int, keys ...key.Binding) string {
	h := help.New()
	h.ShortSeparator = " " + t.Separator + " "
	h.Styles = help.Styles{ShortKey: t.Key, ShortDesc: t.Muted, ShortSeparator: t.Faint}
	line := h.ShortHelpView(keys)
	for ; lipgloss.Width(line) > width && len(keys) > 1; line = h.ShortHelpView(keys) {
		keys = keys[:len(keys)-1]
	}
	return line
}

// shellKeys returns the keys that the shell acts on just now, but for those of the help and the menu.
func (s *Shell) shellKeys(c Chrome) []key.Binding {
	return slices.Concat(s.chromeBehind().More, []key.Binding{s.leaveKey(c), Keys.Suspend, When(s.top().destination != (Home{}), Keys.Quit)})
}

func (s *Shell) helpKeys(c Chrome) []key.Binding {
	keys := slices.Concat(c.Keys, c.More, s.shellKeys(c))
	return slices.DeleteFunc(keys, func(b key.Binding) bool { return !b.Enabled() || b.Help().Key == "" })
}

// help lists the screen's keys and the shell's in two columns, under the screen's own words.
func (s *Shell) help(c Chrome) string {
	const width, gap = 72, 2
	t := s.theme
	keys := s.helpKeys(c)
	var columns []string
	for column := range slices.Chunk(keys, (len(keys)+1)/2) {
		nameWidth := 0
		for _, b := range column {
			nameWidth = max(nameWidth, lipgloss.Width(b.Help().Key))
		}
		var rows []string
		for _, b := range column {
			rows = append(rows, t.Cell(t.Key.Width(nameWidth+gap).Render(b.Help().Key)+b.Help().Desc, width/2))
		}
		columns = append(columns, strings.Join(rows, "\n"))
	}
	body := lipgloss.JoinHorizontal(lipgloss.Top, columns...)
	if c.About != "" {
		body += "\n\n" + Paint(t.Muted, Wrap(c.About, width))
	}
	if lipgloss.Height(body)+theme.PanelFrameHeight+2 <= s.top().Height {
		body = "\n" + body + "\n"
	}
	return Box(t, c.Title+" help", body)
}
