package screen

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/tui/theme"
)

// menu is a list of things to do, over the screen. The one that ":" opens has them all, and typing searches it. A
// door's has the door's places, and their letters open them.
type menu struct {
	title   string
	entries []menuEntry
	search  *textinput.Model // nil for a door's
	cursor  int              // among the entries found
}

type menuEntry struct {
	name, key, about string
	choose           func() tea.Cmd
}

// The menu's size inside its frame, by eye.
const (
	menuWidth    = 58
	mostMenuRows = 14
)

// Open goes through a door, by way of a menu if it leads to several places.
func Open(d Door) tea.Cmd {
	if len(d.Places) == 1 {
		return Go(d.Places[0].To)
	}
	return send(d)
}

func (s *Shell) openDoor(d Door) { s.menu = &menu{title: d.Name, entries: s.placeEntries(d.Places)} }

// openMenu lists the top screen's keys, the places, and then the shell's keys.
func (s *Shell) openMenu(c Chrome) {
	search := NewField("what do you want to do?", menuWidth)
	search.Prompt = ": "
	s.menu = &menu{title: "Menu", search: &search}
	var places []Place
	if s.top().destination != (Welcome{}) {
		places = Places()
	}
	own := s.keyEntries(slices.Concat(c.Keys, c.More))
	if s.top().destination == (Home{}) { // whose own keys only move its cursor
		own = nil
	} else if places != nil {
		places = append(places, Place{Name: "Home", To: Home{}})
	}
	s.menu.entries = slices.Concat(own, s.placeEntries(places), s.keyEntries(append(s.shellKeys(c), helpKey(c))))
}

func (s *Shell) keyEntries(keys []key.Binding) (entries []menuEntry) {
	for _, b := range keys {
		h := b.Help()
		_, second, _ := strings.Cut(h.Key, "/") // of a Pair
		if press, ok := Press(cmp.Or(second, h.Key)); ok && b.Enabled() && h.Desc != "" {
			name := []rune(h.Desc)
			name[0] = unicode.ToUpper(name[0])
			entries = append(entries, menuEntry{name: string(name), key: h.Key, choose: func() tea.Cmd { return s.press(press) }})
		}
	}
	return entries
}

// placeEntries lead by way of Home, so that no screen is ever open twice.
func (s *Shell) placeEntries(places []Place) (entries []menuEntry) {
	for _, p := range places {
		e := menuEntry{name: p.Name, key: p.Key, about: p.About, choose: func() tea.Cmd { return Go(p.To) }}
		if s.top().destination != (Home{}) {
			e.name, e.key = "Go to: "+p.Name, ""
			e.choose = func() tea.Cmd { return tea.Batch(s.navigate(navigation{to: Home{}}), s.navigate(navigation{to: p.To})) }
		}
		entries = append(entries, e)
	}
	return entries
}

// found returns the entries that have every word typed: first in their name or key, and then in what is said of them.
func (m *menu) found() []menuEntry {
	if m.search == nil {
		return m.entries
	}
	words := strings.Fields(strings.ToLower(m.search.Value()))
	has := func(text string) bool {
		text = " " + strings.ToLower(text)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, " "+word) })
	}
	var named, described []menuEntry
	for _, e := range m.entries {
		if has(e.name + " " + e.key) {
			named = append(named, e)
		} else if has(e.name + " " + e.about) {
			described = append(described, e)
		}
	}
	return append(named, described...)
}

func (m *menu) rows() int { return min(len(m.entries), mostMenuRows) }

// first returns the first of the entries in sight.
func (m *menu) first() int { return max(m.cursor+1-m.rows(), 0) }

func (m *menu) move(by int) { m.cursor = Within(m.cursor+by, len(m.found())) }

// heading returns the lines above the entries.
func (m *menu) heading(t *theme.Theme) []string {
	if m.search == nil {
		return []string{""}
	}
	return []string{FieldView(t, *m.search, menuWidth), t.Border.Render(strings.Repeat(t.Rule, menuWidth))}
}

func (m *menu) view(t *theme.Theme) string {
	found, rows := m.found(), make([]string, m.rows())
	var about, more string
	for i, e := range found[m.first():min(m.first()+m.rows(), len(found))] {
		rows[i] = Spread(t, "  "+Clean(e.name), t.Accent.Render(e.key)+" ", menuWidth)
		if m.first()+i == m.cursor {
			rows[i], about = t.Selected.Render(Spread(t, t.Pointer+" "+Clean(e.name), e.key+" ", menuWidth)), e.about
		}
	}
	if len(found) == 0 {
		rows[0] = t.Muted.Render("  Nothing here matches that.")
	}
	if below := len(found) - m.first() - m.rows(); below > 0 {
		more = t.Faint.Render(fmt.Sprintf("%d more %s ", below, t.Down))
	}
	foot := []string{Spread(t, "", more, menuWidth), t.Muted.Render(t.Cell(about, menuWidth))}
	return Box(t, m.title, strings.Join(slices.Concat(m.heading(t), rows, foot), "\n"))
}

// useMenu takes all input while the menu is open.
func (s *Shell) useMenu(msg tea.Msg) tea.Cmd {
	m := s.menu
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		m.move(Wheel(msg))
	case tea.MouseClickMsg:
		width, height := lipgloss.Size(m.view(s.theme))
		box := image.Rect(0, 0, width, height).Add(image.Pt(s.top().Width-width, s.top().Height-height).Div(2))
		at := image.Pt(msg.X, msg.Y-headerHeight)
		if row := at.Y - box.Min.Y - 1 - len(m.heading(s.theme)); !at.In(box) {
			s.menu = nil
		} else if row >= 0 && row < m.rows() {
			return s.choose(m.first() + row)
		}
	case tea.PasteMsg:
		m.edit(msg)
	case tea.KeyPressMsg:
		by := Travel(msg, m.rows())
		switch {
		case key.Matches(msg, Keys.Back):
			s.menu = nil
		case key.Matches(msg, Keys.Select):
			return s.choose(m.cursor)
		case by != 0 && msg.Text == "":
			m.move(by)
		case m.search != nil:
			m.edit(msg)
		default:
			lettered := slices.IndexFunc(m.entries, func(e menuEntry) bool { return e.key == msg.Text })
			if lettered >= 0 {
				return s.choose(lettered)
			}
			m.move(by)
		}
	}
	return nil
}

func (m *menu) edit(msg tea.Msg) {
	if m.search != nil {
		*m.search, _ = m.search.Update(msg)
		m.cursor = 0
	}
}

func (s *Shell) choose(index int) tea.Cmd {
	found := s.menu.found()
	if index >= len(found) {
		return nil
	}
	s.menu = nil
	return found[index].choose()
}
