package board

import (
	"image"

	"kibitz/tui/cells"
)

// layer orders what is painted: a pixel is never covered by one of a lower layer.
type layer uint8

const (
	squares layer = iota
	underMen
	men
	overMen
)

type pixel struct {
	color cells.Color
	layer layer
}

// canvas is a picture with four pixels to a cell, two across and two down.
type canvas struct {
	columns int
	cells   [][4]pixel
}

func newCanvas(columns, rows int) *canvas { return &canvas{columns, make([][4]pixel, columns*rows)} }

func (c *canvas) set(x, y int, color cells.Color, l layer) {
	if p := &c.cells[y>>1*c.columns+x>>1][y&1<<1|x&1]; l >= p.layer {
		*p = pixel{color, l}
	}
}

func (c *canvas) fill(r image.Rectangle, color cells.Color, l layer) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.set(x, y, color, l)
		}
	}
}

// quadrants holds the block character for each set of a cell's pixels.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

func (c *canvas) copyTo(g *cells.Grid) {
	for i := range c.cells {
		r, pen := block(&c.cells[i])
		g.Set(i%c.columns, i/c.columns, r, pen)
	}
}

// block returns the character nearest to four pixels. A cell has two colours, so where the pixels
// have more, the top layer keeps its shape and the rest take the commonest colour among them.
func block(p *[4]pixel) (rune, cells.Pen) {
	if p[0] == p[1] && p[1] == p[2] && p[2] == p[3] {
		return ' ', cells.Pen{BG: p[0].color}
	}
	top, flat := p[0], true
	for _, q := range p[1:] {
		flat = flat && q.layer == p[0].layer
		// The terminal's own background can only be a cell's background.
		if q.layer > top.layer || top.color == 0 {
			top = q
		}
	}
	pen, shape, most := cells.Pen{FG: top.color}, 0, 0
	for i, q := range p {
		if q == top || !flat && q.layer == top.layer {
			shape |= 1 << i
			continue
		}
		count := 0
		for _, other := range p {
			if other == q {
				count++
			}
		}
		if count > most {
			pen.BG, most = q.color, count
		}
	}
	return quadrants[shape], pen
}
