package board

import (
	"image"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

const everySquare = ^rules.Squares(0)

// drawing is one view on its way onto a grid. It holds what painted and typed boards share.
type drawing struct {
	size
	View
	set    PieceSet
	theme  *theme.Theme
	colors *theme.BoardColors
	grid   *cells.Grid
}

func (d *drawing) place(s rules.Square) image.Point { return place(s, d.Flipped) }

func on(s rules.Square, c theme.Checker) cells.Color {
	if s.Light() {
		return c.Light
	}
	return c.Dark
}

// ground returns the colour of a square.
func (d *drawing) ground(s rules.Square) cells.Color {
	colors := d.colors
	kind, marked := d.markOn(s)
	switch {
	case d.Selected.Has(s):
		return on(s, colors.Selected)
	case marked:
		return on(s, kind.colors(colors).Wash)
	case d.LastMove.Has(s):
		return on(s, colors.LastMove)
	}
	return on(s, colors.Square)
}

func (d *drawing) colorsOf(p rules.Piece) theme.PieceColors {
	if p.Color() == rules.White {
		return d.colors.White
	}
	return d.colors.Black
}

// ink draws a character on whatever background its cell has.
func (d *drawing) ink(at image.Point, r rune, color cells.Color) {
	d.grid.Set(at.X, at.Y, r, cells.Pen{FG: color, BG: d.grid.At(at.X, at.Y).BG, Bold: true})
}

// typeContents draws a square's piece as a character, or a dot on an empty square that the selected
// piece can reach, and the brackets about them.
func (d *drawing) typeContents(s rules.Square) {
	at := d.middle(d.place(s))
	pen := cells.Pen{BG: d.ground(s)}
	switch p := d.Board[s]; {
	case p != rules.NoPiece && d.theme.Colored():
		pen.FG, pen.Bold = d.colorsOf(p).Body, d.set == ASCII
		d.grid.Set(at.X, at.Y, d.set.symbol(p), pen)
	case p != rules.NoPiece:
		pen.Bold = d.set == ASCII && p.Color() == rules.White
		d.grid.Set(at.X, at.Y, d.set.textSymbol(p, d.theme), pen)
	case d.Targets.Has(s):
		pen.FG = on(s, d.colors.Target)
		d.grid.Set(at.X, at.Y, d.either('●', 'o'), pen)
	}
}

// either returns the first character, or in ASCII mode the second.
func (d *drawing) either(unicode, ascii rune) rune {
	if d.theme.ASCII {
		return ascii
	}
	return unicode
}

// drawSigns puts the sign of each mark in a corner of its square. Without colour, so it does for the
// head of each arrow, if there is room.
func (d *drawing) drawSigns() {
	draw := func(s rules.Square, k Kind) {
		at := d.whole(d.place(s)).Min
		if d.size == blocks && d.Board[s].Kind() == rules.Queen { // whose crown reaches the corner
			at.Y++
		}
		k.drawSign(d.grid, at.X, at.Y, d.theme)
	}
	if !d.theme.Colored() && d.size != compact {
		d.eachArrow(func(a Arrow) { draw(a.To, a.Kind) })
	}
	for s := range everySquare.All() {
		if kind, marked := d.markOn(s); marked {
			draw(s, kind)
		}
	}
}

// labelPen returns the pen for the name of a file or rank, which lights up while the cursor is on it.
func (d *drawing) labelPen(line rules.Squares) cells.Pen {
	if line&d.Cursor != 0 {
		return cells.PenOf(d.theme.Key)
	}
	return cells.PenOf(d.theme.Muted)
}

func (d *drawing) rankLabelColumn() int {
	if d.ruled() {
		return 0
	}
	return d.left() - 2
}
