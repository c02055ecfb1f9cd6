package screen

import (
	"charm.land/bubbles/v2/textinput"
	"charm.land/lipgloss/v2"

	"kibitz/tui/theme"
)

// NewField returns a focused text field for at most limit characters. Its cursor does not blink, so it
// needs no timer. Draw it with [FieldView].
func NewField(placeholder string, limit int) textinput.Model {
	field := textinput.New()
	field.Prompt, field.Placeholder, field.CharLimit = "", placeholder, limit
	field.KeyMap.Paste.SetEnabled(false) // it would run a clipboard program; the terminal's paste works
	field.SetStyles(textinput.Styles{})
	field.Focus()
	return field
}

// FieldView draws a text field in a theme's colours, at exactly a width.
func FieldView(t *theme.Theme, field textinput.Model, width int) string {
	state := textinput.StyleState{Text: t.Text, Placeholder: t.Faint, Prompt: t.Key}
	field.SetStyles(textinput.Styles{Focused: state, Blurred: state, Cursor: textinput.CursorStyle{Color: t.Accent.GetForeground()}})
	field.SetWidth(max(width-lipgloss.Width(field.Prompt)-1, 1))
	// Moving the cursor scrolls the text to the new width.
	at := field.Position()
	field.CursorEnd()
	field.SetCursor(at)
	return t.Cell(field.View(), width)
}
