package chart

import (
	"image"

	"kibitz/tui/cells"
)

// A braille cell holds two dots across and four down.
const (
	dotsAcross   = 2
	dotsDown     = 4
	blankBraille = '\u2800'
)

var brailleBits = [dotsDown][dotsAcross]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// dots draws in braille on an area of a grid. In ASCII a dot takes a whole cell.
type dots struct {
	grid  *cells.Grid
	area  image.Rectangle
	ascii bool
}

// locate returns the dot for a point of a plot, counted from the corner of the grid.
func (d dots) locate(p Plot, x, y float64) image.Point {
	return image.Pt(
		d.area.Min.X*dotsAcross+p.X.steps(x, d.area.Dx()*dotsAcross-1),
		d.area.Max.Y*dotsDown-1-p.Y.steps(y, d.area.Dy()*dotsDown-1))
}

// set adds a dot, or in ASCII the symbol, to its cell. Dots in another pen give way.
func (d dots) set(at image.Point, symbol rune, pen cells.Pen) {
	x, y := at.X/dotsAcross, at.Y/dotsDown
	if !d.ascii {
		symbol = blankBraille | brailleBits[at.Y%dotsDown][at.X%dotsAcross]
		if old := d.grid.At(x, y); old.Rune&^0xff == blankBraille && old.Pen == pen {
			symbol |= old.Rune
		}
	}
	d.grid.Set(x, y, symbol, pen)
}

func (d dots) line(from, to image.Point, dotted bool, symbol rune, pen cells.Pen) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y, 1)
	for i := range steps + 1 {
		if !dotted || i%3 == 0 {
			// Adding half a step before dividing rounds to the nearest dot.
			d.set(from.Mul(steps).Add(span.Mul(i)).Add(image.Pt(steps/2, steps/2)).Div(steps), symbol, pen)
		}
	}
}
