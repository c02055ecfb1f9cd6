package screen

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/tui/theme"
)

// Prompt asks for one line of text. While it is Active, its screen shows its View and takes its Chrome's keys and
// Input. The zero Prompt is not active.
type Prompt struct {
	field textinput.Model
	done  func(text string) (tea.Cmd, error)
}

// Ask starts to ask, with some text filled in. Enter hands the text to done, and an error keeps the prompt open.
func (p *Prompt) Ask(verb, placeholder, text string, limit int, done func(text string) (tea.Cmd, error)) {
	p.field, p.done = NewField(placeholder, max(limit, len(text))), done
	p.field.Prompt = verb + "> "
	p.field.SetValue(text)
}

// Active reports whether text is being asked for.
func (p *Prompt) Active() bool { return p.done != nil }

// Update reports whether the prompt took a message. While it is active it takes all input.
func (p *Prompt) Update(msg tea.Msg) (cmd tea.Cmd, taken bool) {
	press, _ := msg.(tea.KeyPressMsg)
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg:
		taken = p.Active()
	}
	switch {
	case !taken:
	case key.Matches(press, Keys.Back):
		p.done = nil
	case key.Matches(press, Keys.Select):
		var err error
		if cmd, err = p.done(p.field.Value()); err != nil {
			return Fail(err), true
		}
		p.done = nil
	default:
		p.field, _ = p.field.Update(msg)
	}
	return cmd, taken
}

// Over returns a screen's chrome with the prompt's keys, if it is active.
func (p *Prompt) Over(c Chrome) Chrome {
	if p.Active() {
		c.Blank = false
		c.Keys, c.More, c.Input = []key.Binding{Described(Keys.Select, "done"), Described(Keys.Back, "cancel")}, nil, Text
	}
	return c
}

// View draws the line at exactly a width.
func (p *Prompt) View(t *theme.Theme, width int) string { return FieldView(t, p.field, width) }
