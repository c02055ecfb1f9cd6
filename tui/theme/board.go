package theme

import (
	"github.com/charmbracelet/colorprofile"

	"kibitz/tui/cells"
)

// BoardColors are the colours of a chessboard, all zero on a terminal without colour.
type BoardColors struct {
	Square, LastMove, Selected, Target Checker
	White, Black                       PieceColors
	Cursor                             cells.Color

	Attack, Check, Loose, KingDanger, Best, Blue MarkColors
}

// Checker is a colour as it appears on a light square and on a dark one.
type Checker struct{ Light, Dark cells.Color }

// PieceColors are the colours of one side's men.
type PieceColors struct{ Body, Shade, Detail cells.Color }

// MarkColors are the colours of one kind of mark: a strong one for arrows and signs, and a wash
// for squares, on which both sides' men stay legible.
type MarkColors struct{ Ink, Wash cells.Color }

// scheme is what one named theme changes. Its squares are all middle tones, because white men
// and black men stand on them with no outline.
type scheme struct {
	name                string
	accent              pair
	light, dark         swatch
	lastLight, lastDark swatch
}

var schemes = []scheme{
	{"walnut", amber, swatch{"#c4a077", 137, 6}, swatch{"#98704d", 95, 4}, swatch{"#bdb256", 143, 3}, swatch{"#9c9138", 100, 3}},
	{"forest", green, swatch{"#a3b585", 108, 2}, swatch{"#678552", 65, 8}, swatch{"#c6b953", 143, 3}, swatch{"#a39b36", 142, 3}},
	{"ocean", blue, swatch{"#92aec4", 110, 6}, swatch{"#5c80a0", 67, 4}, swatch{"#a7b96e", 143, 3}, swatch{"#7f9a52", 101, 3}},
	{"dusk", violet, swatch{"#ab9dc0", 140, 5}, swatch{"#7c6b9c", 97, 4}, swatch{"#c4ac78", 179, 3}, swatch{"#a38a58", 137, 3}},
	{"slate", teal, swatch{"#a3a7ad", 247, 6}, swatch{"#737881", 243, 8}, swatch{"#7fb5b3", 73, 3}, swatch{"#559192", 66, 3}},
}

// Names lists the themes. The first is the default.
func Names() []string {
	names := make([]string, len(schemes))
	for i, s := range schemes {
		names[i] = s.name
	}
	return names
}

func schemeNamed(name string) scheme {
	for _, s := range schemes {
		if s.name == name {
			return s
		}
	}
	return schemes[0]
}

func (s scheme) board(profile colorprofile.Profile) BoardColors {
	c := func(s swatch) cells.Color { return cells.ColorOf(s.in(profile)) }
	target := c(swatch{"#2c6648", 23, 10})
	return BoardColors{
		Square:   Checker{c(s.light), c(s.dark)},
		LastMove: Checker{c(s.lastLight), c(s.lastDark)},
		Selected: Checker{c(swatch{"#5fa37c", 72, 10}), c(swatch{"#4f936c", 72, 10})},
		Target:   Checker{c(s.light).Tint(target, 0.75), c(s.dark).Tint(target, 0.9)},
		White:    PieceColors{c(swatch{"#fffcf2", 231, 15}), c(swatch{"#ddd5c4", 253, 7}), c(swatch{"#4a4238", 238, 0})},
		Black:    PieceColors{c(swatch{"#18161a", 233, 0}), c(swatch{"#3d3942", 237, 0}), c(swatch{"#d8d2c6", 252, 7})},
		Cursor:   c(swatch{"#7df3ff", 123, 14}),

		Attack:     MarkColors{c(swatch{"#c8372d", 160, 9}), c(swatch{"#e8704a", 173, 9})},
		Check:      MarkColors{c(swatch{"#a3122a", 124, 1}), c(swatch{"#ee3038", 167, 1})},
		Loose:      MarkColors{c(swatch{"#a35c00", 130, 3}), c(swatch{"#f0a020", 172, 3})},
		KingDanger: MarkColors{c(swatch{"#7a35b0", 91, 5}), c(swatch{"#b463d8", 134, 13})},
		Best:       MarkColors{c(swatch{"#177a45", 28, 10}), c(swatch{"#45b56b", 71, 2})},
		Blue:       MarkColors{c(swatch{"#1f5fb0", 25, 4}), c(swatch{"#5f9be0", 68, 12})},
	}
}
