package theme

import (
	"math"
	"sync"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"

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

// PieceColors are the colours of one side's pieces.
type PieceColors struct{ Body, Shade, Detail cells.Color }

// MarkColors are the colours of one kind of mark.
type MarkColors struct {
	Ink  cells.Color // of arrows and signs
	Sign cells.Color // of a character on the ink
	Wash Checker     // of squares
}

// tone is a hue, which a board shows as light or as dark as it needs, and its stand-in among 16 colours.
type tone struct {
	hex   string
	basic ansi.BasicColor
}

// lighting is the relative luminance of the parts of a board.
type lighting struct{ light, dark, ink float64 }

var (
	// Pieces made of characters have no outline, so both sides' have a contrast of 3:1 only on squares from 0.11 to 0.30.
	textLighting    = lighting{light: 0.285, dark: 0.135, ink: 0.48}
	pictureLighting = lighting{light: 0.68, dark: 0.28, ink: 0.12}
)

func (s scheme) board(profile colorprofile.Profile, lit lighting) BoardColors {
	shade := func(t tone, luminance float64) cells.Color {
		c := withLuminance(t.hex, luminance)
		sw := swatch{hex: c.Hex(), basic: t.basic}
		if profile == colorprofile.ANSI256 {
			sw.indexed = nearestIndexed(c)
		}
		return cells.ColorOf(sw.in(profile))
	}
	checker := func(t tone) Checker { return Checker{shade(t, lit.light), shade(t, (lit.light+2*lit.dark)/3)} }
	c := func(s swatch) cells.Color { return cells.ColorOf(s.in(profile)) }
	white := PieceColors{c(swatch{"#fffefa", 231, 15}), c(swatch{"#e6dfd0", 254, 7}), c(swatch{"#4a4238", 238, 0})}
	black := PieceColors{c(swatch{"#0b0a0c", 16, 0}), c(swatch{"#2b282f", 235, 0}), c(swatch{"#d8d2c6", 252, 7})}
	sign := black.Body
	if lit.ink < lit.dark {
		sign = white.Body
	}
	mark := func(t tone) MarkColors {
		return MarkColors{shade(tone{t.hex, t.basic | bright}, lit.ink), sign, checker(t)}
	}
	m, square := s.marks, Checker{shade(s.light, lit.light), shade(s.dark, lit.dark)}
	if profile == colorprofile.ANSI256 {
		square = Checker{cells.ColorOf(s.indexed[0]), cells.ColorOf(s.indexed[1])}
	}
	return BoardColors{
		Square:   square,
		LastMove: checker(s.lastMove), Selected: checker(m.selected),
		Target: Checker{mark(m.selected).Ink, mark(m.selected).Ink},
		White:  white, Black: black, Cursor: mark(tone{"#00c8ff", 6}).Ink,
		Attack: mark(m.attack), Check: mark(m.check), Loose: mark(m.loose), KingDanger: mark(m.kingDanger),
		Best: mark(m.best), Blue: mark(tone{"#2f7fe0", 4}),
	}
}

// bright turns one of the first eight colours into its bright twin.
const bright = 8

// withLuminance returns a colour at another luminance, as vivid as it was or as a screen allows.
func withLuminance(hex string, luminance float64) colorful.Color {
	c, _ := colorful.Hex(hex)
	_, a, b := c.Lab()
	l := 1.16*math.Cbrt(luminance) - 0.16
	for c = colorful.Lab(l, a, b); !c.IsValid(); c = colorful.Lab(l, a, b) {
		a, b = 0.95*a, 0.95*b
	}
	return c
}

// fixedColors holds the colours from 16 to 255, which terminals agree on, in CIELAB.
var fixedColors = sync.OnceValue(func() (lab [256][3]float64) {
	for i := 16; i < len(lab); i++ {
		c, _ := colorful.MakeColor(ansi.IndexedColor(i))
		lab[i][0], lab[i][1], lab[i][2] = c.Lab()
	}
	return lab
})

// nearestIndexed returns the nearest of those. For a square's colour it takes one on which pieces stay legible.
func nearestIndexed(c colorful.Color) (nearest ansi.IndexedColor) {
	const darkest, lightest = 0.380, 0.616 // CIELAB's lightness at a luminance of 0.10 and 0.30
	legible := func(l float64) bool { return l >= darkest && l <= lightest }
	l, a, b := c.Lab()
	least := math.Inf(1)
	for i, other := range fixedColors() {
		distance := math.Hypot(2*(l-other[0]), math.Hypot(a-other[1], b-other[2]))
		if i >= 16 && distance < least && legible(l) == legible(other[0]) {
			nearest, least = ansi.IndexedColor(i), distance
		}
	}
	return nearest
}
