package screen

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"kibitz/tui/board"
	"kibitz/tui/picture"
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
	ASCII   bool             // it shows nothing else
	Gallery *picture.Gallery // through which its frames are written; nil if they are not

	width, height int
	light         bool
	probe         picture.Probe
}

func (l Look) on(t Terminal) *theme.Theme {
	dark := l.Background == "dark" || l.Background != "light" && !t.light
	return theme.New(l.Theme, dark, t.Profile, l.ASCII || t.ASCII)
}

// mayShowPictures reports whether it is worth asking the terminal about them.
func (t Terminal) mayShowPictures() bool {
	return t.Gallery != nil && !t.ASCII && t.Profile >= colorprofile.ANSI256
}

func (l Look) pieces(t Terminal, th *theme.Theme) board.Pieces {
	pieces := board.Pieces{Set: l.Pieces.For(th)}
	wanted := pieces.Set == board.Pictures || pieces.Set == "" && t.probe.Terminal().Confirmed
	if wanted && t.mayShowPictures() {
		pieces.Gallery = t.Gallery
	}
	return pieces
}
