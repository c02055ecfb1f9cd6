// Package cells is a grid of styled terminal cells that pictures are drawn on. It turns into text
// with an escape sequence only where the style changes, which is far cheaper than styling each cell.
package cells

import (
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Pen is the style of a cell. The zero Pen is plain text.
type Pen struct {
	FG, BG               Color
	Bold, Faint, Reverse bool
}

// PenOf returns the part of a Lip Gloss style that a cell can hold.
func PenOf(s lipgloss.Style) Pen {
	return Pen{ColorOf(s.GetForeground()), ColorOf(s.GetBackground()), s.GetBold(), s.GetFaint(), s.GetReverse()}
}

func (p Pen) appendSGR(out []byte) []byte {
	out = append(out, "\x1b[0"...)
	if p.Bold {
		out = append(out, ";1"...)
	}
	if p.Faint {
		out = append(out, ";2"...)
	}
	if p.Reverse {
		out = append(out, ";7"...)
	}
	return append(p.BG.appendSGR(p.FG.appendSGR(out, foreground), background), 'm')
}

// Cell is one character, one column wide. The zero Cell is a plain space.
type Cell struct {
	Rune  rune
	Marks [3]rune // combining characters, if any
	Pen
}

// Grid is a rectangle of cells. What is drawn outside it is dropped.
type Grid struct {
	width, height int
	cells         []Cell
}

// New returns a blank grid. A size below zero counts as zero.
func New(width, height int) *Grid {
	width, height = max(width, 0), max(height, 0)
	return &Grid{width, height, make([]Cell, width*height)}
}

func (g *Grid) holds(x, y int) bool { return x >= 0 && x < g.width && y >= 0 && y < g.height }

// At returns the cell in a column and row, or the zero Cell outside the grid.
func (g *Grid) At(x, y int) Cell {
	if !g.holds(x, y) {
		return Cell{}
	}
	return g.cells[y*g.width+x]
}

// Set draws one character.
func (g *Grid) Set(x, y int, r rune, pen Pen) { g.Put(x, y, Cell{Rune: r, Pen: pen}) }

// Put draws one cell.
func (g *Grid) Put(x, y int, c Cell) {
	if g.holds(x, y) {
		g.cells[y*g.width+x] = c
	}
}

// Write draws text from left to right, with a question mark for any character that is not one
// column wide.
func (g *Grid) Write(x, y int, text string, pen Pen) {
	for _, r := range text {
		if ansi.StringWidth(string(r)) != 1 {
			r = '?'
		}
		g.Set(x, y, r, pen)
		x++
	}
}

const (
	// filledPawn is the one chess piece that is also an emoji, which ignores the pen's colour.
	filledPawn = '♟'
	// asText is the variation selector that asks for the character before it as text.
	asText = '\ufe0e'
)

// String returns the rows joined by newlines, each exactly as wide as the grid and leaving no style set.
func (g *Grid) String() string {
	out := make([]byte, 0, 8*len(g.cells))
	for y := range g.height {
		if y > 0 {
			out = append(out, '\n')
		}
		var pen Pen
		for _, c := range g.cells[y*g.width:][:g.width] {
			c.Rune = max(c.Rune, ' ')
			looksTheSame := c.Rune == ' ' && c.BG == pen.BG && !c.Reverse && !pen.Reverse
			if c.Pen != pen && !looksTheSame {
				pen = c.Pen
				out = pen.appendSGR(out)
			}
			out = utf8.AppendRune(out, c.Rune)
			for _, mark := range c.Marks {
				if mark != 0 {
					out = utf8.AppendRune(out, mark)
				}
			}
			if c.Rune == filledPawn {
				out = utf8.AppendRune(out, asText)
			}
		}
		if pen != (Pen{}) {
			out = append(out, ansi.ResetStyle...)
		}
	}
	return string(out)
}
