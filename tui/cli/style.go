package cli

import (
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"kibitz/tui"
	"kibitz/tui/screen"
	"kibitz/tui/spoken"
	"kibitz/tui/theme"
	"kibitz/tutor"
)

// theme returns the look of plain output. Asking the terminal for its background would cost a wait, so
// it is taken as dark unless the settings say otherwise.
func (p *program) theme(t *tutor.Tutor) *theme.Theme {
	s := t.Settings.Choices()
	if p.screenReader { // not ASCII, whose bars and frames could not be told from text
		return theme.New(s.Theme, true, colorprofile.NoTTY, false)
	}
	return theme.New(s.Theme, s.Background != "light", colorprofile.Detect(p.out, os.Environ()), s.ASCII || tui.Terminal(p.ascii).ASCII)
}

// print writes styled text and a line break, with only the colours that the output can show.
func (p *program) print(text string) error {
	_, err := lipgloss.Fprintln(p.out, p.plain(text))
	return err
}

// plain returns text as a screen reader needs it, if one is in use.
func (p *program) plain(text string) string {
	if p.screenReader {
		return spoken.Plain(text)
	}
	return text
}

// paragraph wraps text to the report's width, with a margin.
func paragraph(text string, margin int) string {
	return hanging(strings.Repeat(" ", margin), text, reportWidth)
}

// hanging wraps text to a width, beside a heading.
func hanging(head, text string, width int) string {
	return head + strings.ReplaceAll(screen.Wrap(text, width-len(head)), "\n", "\n"+strings.Repeat(" ", len(head)))
}
