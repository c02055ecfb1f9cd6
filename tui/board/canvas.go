package board

import (
	"image"
	"slices"

	"kibitz/tui/cells"
)

// layer orders what is painted: a pixel is never covered by one of a lower layer.
type layer uint8

const (
	squares layer = iota
	underPieces
	pieceLayer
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
	// The terminal's own background can only be a cell's background.
	highest := max(p[0].layer, p[1].layer, p[2].layer, p[3].layer)
	front := commonest(p, func(q pixel) bool { return q.layer == highest && q.color != 0 })
	behind := func(q pixel) bool { return q.layer < highest && q.color != front }
	if !slices.ContainsFunc(p[:], behind) {
		behind = func(q pixel) bool { return q.color != front }
	}
	shape := 0
	for i, q := range p {
		if !behind(q) {
			shape |= 1 << i
		}
	}
	if shape == len(quadrants)-1 {
		return ' ', cells.Pen{BG: front}
	}
	return quadrants[shape], cells.Pen{FG: front, BG: commonest(p, behind)}
}

// commonest returns the colour that most of the chosen pixels have.
func commonest(p *[4]pixel, chosen func(pixel) bool) (color cells.Color) {
	most := 0
	for _, q := range p {
		count := 0
		for _, other := range p {
			if other == q {
				count++
			}
		}
		if count > most && chosen(q) {
			color, most = q.color, count
		}
	}
	return color
}
