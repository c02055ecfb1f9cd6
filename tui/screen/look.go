package screen

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"kibitz/tui/board"
	"kibitz/tui/theme"
)

// Look is the user's part in how the program looks. The zero Look is the default.
type Look struct {
	Theme      string // one of theme.Names
	Background string // dark or light; anything else asks the terminal
	Pieces     board.PieceSet
	ASCII      bool
}

// Restyle changes the look of every screen.
func Restyle(l Look) tea.Cmd { return send(l) }

// Terminal is the terminal's part in how the program looks.
type Terminal struct {
	Profile colorprofile.Profile
	ASCII   bool // it shows nothing else

	width, height int
	light         bool
}

func (l Look) on(t Terminal) *theme.Theme {
	dark := l.Background == "dark" || l.Background != "light" && !t.light
	return theme.New(l.Theme, dark, t.Profile, l.ASCII || t.ASCII)
}
