package board

import (
	"image"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
)

// paintBoard draws the board in pixels, then adds whatever is a character.
func (d *drawing) paintBoard(c *canvas) {
	for s := range everySquare.All() {
		area := d.pixels(d.place(s))
		c.fill(area, d.ground(s), squares)
		if p := d.Board[s]; p != rules.NoPiece && d.sprites != nil {
			d.sprites[p.Kind()].paint(c, area, d.colorsOf(p))
		}
		if d.Targets.Has(s) {
			d.paintTarget(c, s, area)
		}
		if d.Cursor.Has(s) {
			d.paintCursor(c, area)
		}
	}
	// The smallest squares have too few pixels for a head, and characters draw a straight line better.
	roomy := d.size != small
	d.eachArrow(func(a Arrow) {
		if roomy {
			d.paintArrow(c, a)
		} else if d.slants(a) {
			d.paintSlant(c, a)
		}
	})
	c.copyTo(d.grid)
	d.eachArrow(func(a Arrow) {
		if !roomy && !d.slants(a) {
			d.typeShaft(a)
		}
		if !roomy {
			d.typeHead(a)
		}
	})
	for s := range everySquare.All() {
		if d.glyph {
			d.typeContents(s)
		} else if d.size == blocks {
			d.typeBlockPiece(s)
		}
	}
	d.drawSigns()
}

// typeBlockPiece draws a square's piece over whatever else is there.
func (d *drawing) typeBlockPiece(s rules.Square) {
	p, corner := d.Board[s], d.whole(d.place(s)).Min
	if p == rules.NoPiece {
		return
	}
	for y, row := range blockPieces[p.Kind()] {
		for x, r := range []rune(row) {
			if r != ' ' {
				d.grid.Set(corner.X+x, corner.Y+y, r, cells.Pen{FG: d.colorsOf(p).Body, BG: d.ground(s)})
			}
		}
	}
}

// paintTarget puts a disc on an empty square, and cuts the corners of one that holds a piece.
func (d *drawing) paintTarget(c *canvas, s rules.Square, area image.Rectangle) {
	// Distances from the middle are in squares, chosen by eye.
	const discRadius, cornerReach = 0.19, 0.68
	for y := range area.Dy() {
		for x := range area.Dx() {
			across := float64(abs(2*x+1-area.Dx())) / float64(2*area.Dx())
			down := float64(abs(2*y+1-area.Dy())) / float64(2*area.Dy())
			inside := across+down > cornerReach
			if d.Board[s] == rules.NoPiece {
				inside = !d.glyph && across*across+down*down < discRadius*discRadius
			}
			if inside {
				c.set(area.Min.X+x, area.Min.Y+y, on(s, d.colors.Target), underPieces)
			}
		}
	}
}

// paintCursor brackets a square's left and right edges.
func (d *drawing) paintCursor(c *canvas, area image.Rectangle) {
	serif := max(2, d.columns/2)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		width := 1
		if y == area.Min.Y || y == area.Max.Y-1 {
			width = serif
		}
		c.fill(image.Rect(area.Min.X, y, area.Min.X+width, y+1), d.colors.Cursor, underPieces)
		c.fill(image.Rect(area.Max.X-width, y, area.Max.X, y+1), d.colors.Cursor, underPieces)
	}
}
