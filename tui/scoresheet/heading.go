package scoresheet

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/entering"
)

// heading is the page of the players, the event and the other tags.
type heading struct {
	*Screen
	fields []entering.Field
	cursor int
	input  textinput.Model
	fresh  bool // nothing has been typed in this field, so typing replaces what it holds
}

const (
	longestValue             = 255
	headingWidth, labelWidth = 64, 18
)

var (
	nextFieldKey     = screen.Key("next", "enter", "tab", "down")
	previousFieldKey = screen.Key("previous", "up", "shift+tab")
	toMovesKey       = screen.Led(screen.Keys.SetUp, "to the moves", "esc")
)

func newHeading(s *Screen) *heading {
	h := &heading{Screen: s, fields: s.sheet.Fields()}
	h.focus(0)
	return h
}

func (h *heading) focus(i int) {
	h.cursor, h.fresh = screen.Within(i, len(h.fields)), true
	value := h.sheet.Value(h.fields[h.cursor])
	h.input = screen.NewField(h.fields[h.cursor].Example, max(longestValue, len(value)))
	h.input.SetValue(value)
}

func (h *heading) chrome() screen.Chrome {
	return screen.Chrome{
		Keys:  []key.Binding{nextFieldKey, previousFieldKey, toMovesKey},
		Blank: h.fresh,
		About: "Any line may stay empty. Typing replaces what a line holds; press ← first to edit it. A national rating counts only where there is no other.",
	}
}

func (h *heading) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	click, isClick := msg.(tea.MouseClickMsg)
	_, isPaste := msg.(tea.PasteMsg)
	switch {
	case key.Matches(press, toMovesKey):
		return h.leave(len(h.fields))
	case key.Matches(press, nextFieldKey):
		return h.leave(h.cursor + 1)
	case key.Matches(press, previousFieldKey):
		return h.leave(h.cursor - 1)
	case isClick:
		top, y := h.place()
		return h.leave(min(top+click.Y-y-1, len(h.fields)-1))
	case press.Code != 0 || isPaste:
		if h.fresh && (press.Text != "" || isPaste) {
			h.input.Reset()
		}
		h.input, _ = h.input.Update(msg)
		h.fresh = false
	}
	return nil
}

// leave takes what was typed, and goes to another field or, past the last, to the moves.
func (h *heading) leave(to int) tea.Cmd {
	sheet, err := h.sheet.With(h.fields[h.cursor], h.input.Value(), h.services.Now())
	if err != nil {
		h.fresh = true
		return screen.Fail(err)
	}
	cmd := h.change(sheet)
	h.focus(to)
	if to >= len(h.fields) {
		h.heading, h.moves.flipped = nil, sheet.Record.Student == store.SeatOf(rules.Black)
	}
	return cmd
}

func (h *heading) height() int { return min(len(h.fields)+theme.PanelFrameHeight, h.frame.Height) }

// place returns the first field in sight, and the row of the panel's top.
func (h *heading) place() (top, y int) {
	return max(h.cursor+1-(h.height()-theme.PanelFrameHeight), 0), (h.frame.Height - h.height()) / 2
}

func (h *heading) view() string {
	t := h.frame.Theme
	const valueWidth = headingWidth - theme.PanelFrameWidth - labelWidth - 2
	rows := make([]string, len(h.fields))
	for i, f := range h.fields {
		label := t.Cell(screen.Clean(f.Label), labelWidth)
		rows[i] = "  " + t.Muted.Render(label) + screen.Clean(h.sheet.Value(f))
		if i == h.cursor {
			rows[i] = t.Accent.Render(t.Pointer) + " " + t.Title.Render(label) + screen.FieldView(t, h.input, valueWidth)
		}
	}
	top, y := h.place()
	panel := screen.Scrolled(t, "The game", rows, top, headingWidth, h.height())
	return strings.Repeat("\n", y) + lipgloss.PlaceHorizontal(h.frame.Width, lipgloss.Center, panel)
}
