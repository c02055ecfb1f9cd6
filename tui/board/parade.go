package board

import (
	"image"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// The size of a Parade.
const (
	ParadeWidth  = 6 * paradeColumns
	ParadeHeight = 4

	paradeColumns = 9
)

// Parade returns an ornament: one piece of each kind, in a row of squares. It is "" on a terminal that
// cannot show sprites.
func Parade(t *theme.Theme) string {
	if Sprites.For(t) != Sprites {
		return ""
	}
	c, g := newCanvas(ParadeWidth, ParadeHeight), cells.New(ParadeWidth, ParadeHeight)
	for i, kind := range []rules.Kind{rules.Rook, rules.Knight, rules.Bishop, rules.Queen, rules.King, rules.Pawn} {
		square := image.Rect(2*i*paradeColumns, 0, 2*(i+1)*paradeColumns, 2*ParadeHeight)
		ground, piece := t.Board.Square.Dark, t.Board.White
		if i%2 == 1 {
			ground, piece = t.Board.Square.Light, t.Board.Black
		}
		c.fill(square, ground, squares)
		smallSprites[kind].paint(c, square, piece)
	}
	c.copyTo(g)
	return g.String()
}
