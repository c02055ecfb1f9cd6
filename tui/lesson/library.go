package lesson

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/lesson"
)

const (
	longestQuery  = 200
	mostFound     = 12
	listWidth     = 40
	widestPreview = 96
)

// library is the page that lists the lessons, all or those found, beside the chosen one's text.
type library struct {
	*Screen
	shown     []*lesson.Lesson
	cursor    int
	query     textinput.Model
	typing    bool
	searching screen.Request
}

type found []*lesson.Lesson

var searchKey = screen.Key("search", "/")

func (l *library) filtered() bool { return strings.TrimSpace(l.query.Value()) != "" }

func (l *library) chrome() screen.Chrome {
	keys := screen.Keys
	c := screen.Chrome{
		Status: l.frame.Theme.Muted.Render(fmt.Sprintf("%d of %d", min(l.cursor+1, len(l.shown)), len(l.shown))),
		Keys: []key.Binding{
			screen.Pair(keys.Up, keys.Down, "choose"), screen.Described(keys.Select, "read"), screen.When(!l.typing, searchKey),
			screen.When(l.typing || l.filtered(), screen.Described(keys.Back, "all lessons")),
		},
	}
	if l.typing {
		c.Input = screen.Text
	}
	return c
}

func (l *library) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case found:
		l.shown, l.cursor = msg, 0
	case tea.MouseWheelMsg:
		l.move(screen.Wheel(msg))
	case tea.MouseClickMsg:
		rows, top := l.rows()
		if i := top + msg.Y - 1; msg.X < l.margin()+listWidth && msg.Y > 0 && i < len(rows) && rows[i].heading == "" {
			l.cursor = rows[i].lesson
			l.open()
		}
	case tea.PasteMsg:
		return l.edit(msg)
	case tea.KeyPressMsg:
		if l.typing && msg.Text != "" {
			return l.edit(msg)
		}
		return l.press(msg)
	}
	return nil
}

func (l *library) press(msg tea.KeyPressMsg) tea.Cmd {
	switch keys, by := screen.Keys, screen.Travel(msg, l.frame.Height/2); {
	case key.Matches(msg, keys.Select):
		l.open()
	case key.Matches(msg, keys.Back):
		l.typing = false
		l.query.Reset()
		return l.search()
	case l.typing && by == 0:
		return l.edit(msg)
	case key.Matches(msg, searchKey):
		l.typing = true
	default:
		l.move(by)
	}
	return nil
}

func (l *library) move(by int) { l.cursor = screen.Within(l.cursor+by, len(l.shown)) }

func (l *library) open() {
	l.typing = false
	if len(l.shown) > 0 {
		l.read(l.shown[l.cursor])
	}
}

func (l *library) edit(msg tea.Msg) tea.Cmd {
	l.query, _ = l.query.Update(msg)
	l.typing = true
	return l.search()
}

func (l *library) search() tea.Cmd {
	words, filtered := l.query.Value(), l.filtered()
	return l.frame.Latest(&l.searching, func(context.Context) tea.Msg {
		if !filtered {
			return found(lesson.All())
		}
		return found(lesson.Search(words, mostFound))
	})
}

// row is a row of the list: a topic's heading, or else a lesson.
type row struct {
	heading string
	lesson  int
}

// rows returns the list, and the first row in sight, which keeps the cursor near the middle.
func (l *library) rows() (rows []row, top int) {
	room := l.frame.Height - 1 - theme.PanelFrameHeight
	for i, shown := range l.shown {
		if !l.filtered() && (i == 0 || shown.Topic != l.shown[i-1].Topic) {
			rows = append(rows, row{heading: shown.Topic})
		}
		if i == l.cursor {
			top = len(rows) - room/2
		}
		rows = append(rows, row{lesson: i})
	}
	return rows, max(min(top, len(rows)-room), 0)
}

func (l *library) margin() int { return max(l.frame.Width-listWidth-widestPreview, 0) / 2 }

func (l *library) view() string {
	t, height, inner := l.frame.Theme, l.frame.Height-1, listWidth-theme.PanelFrameWidth
	rows, top := l.rows()
	lines := make([]string, len(rows))
	for i, r := range rows {
		switch title := l.shown[r.lesson].Title; {
		case r.heading != "":
			lines[i] = t.Muted.Render(r.heading+" ") + t.Border.Render(strings.Repeat(t.Rule, max(inner-len(r.heading)-1, 0)))
		case r.lesson == l.cursor:
			lines[i] = t.Selected.Render(t.Cell(t.Pointer+" "+title, inner))
		default:
			lines[i] = "  " + title
		}
	}
	page := lipgloss.JoinHorizontal(lipgloss.Top,
		screen.Scrolled(t, "Library", lines, top, listWidth, height), l.preview(min(l.frame.Width-listWidth, widestPreview), height))
	if l.typing || l.filtered() {
		page += "\n " + screen.FieldView(t, l.query, lipgloss.Width(page)-1)
	}
	return lipgloss.NewStyle().MarginLeft(l.margin()).Render(page)
}

// preview shows the chosen lesson's text and, if there is room, its example.
func (l *library) preview(width, height int) string {
	t, inner := l.frame.Theme, width-theme.PanelFrameWidth
	if len(l.shown) == 0 {
		return t.Panel("", screen.Empty(t, inner, height-theme.PanelFrameHeight, "No lesson matches", "Try other words."), width, height)
	}
	chosen := l.shown[l.cursor]
	text := screen.Wrap(chosen.Text, inner)
	room := height - theme.PanelFrameHeight - lipgloss.Height(text) - 1
	if squares := board.Fit(inner, room, l.frame.Pieces); squares.Height <= room {
		view := board.Show(chosen.Example.Position)
		view.Flipped = chosen.Example.Position.Turn() == rules.Black
		text += "\n\n" + lipgloss.PlaceHorizontal(inner, lipgloss.Center, squares.Render(view, t))
	}
	return t.Panel(chosen.Title, text, width, height)
}
