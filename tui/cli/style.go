package cli

import (
	"os"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"kibitz/tui/theme"
	"kibitz/tutor"
)

// theme returns the look of plain output. Asking the terminal for its background would cost a wait, so it is taken as dark.
func (p *program) theme(t *tutor.Tutor) *theme.Theme {
	return theme.New(t.Settings().Theme, true, colorprofile.Detect(p.out, os.Environ()), false)
}

// print writes styled text and a line break, with only the colours that the output can show.
func (p *program) print(text string) error {
	_, err := lipgloss.Fprintln(p.out, text)
	return err
}
