package board

import (
	"cmp"
	"image"
	"math"
	"math/cmplx"

	"kibitz/engine/rules"
)

// route returns the places where an arrow starts, turns and ends. A knight's arrow turns a corner,
// since at this resolution only straight and diagonal lines are clean; any other turns at its start.
func (d *drawing) route(a Arrow) (from, turn, to image.Point) {
	from, to = d.place(a.From), d.place(a.To)
	switch dx, dy := abs(to.X-from.X), abs(to.Y-from.Y); {
	case dx == 0 || dy == 0 || dx == dy:
		return from, from, to
	case dx > dy:
		return from, image.Pt(to.X, from.Y), to
	}
	return from, image.Pt(from.X, to.Y), to
}

// arrowHead is the shape of a painted arrow's head, in squares, chosen by eye.
type arrowHead struct {
	length, slope float64
	pastMiddle    float64 // how far its tip goes on an empty square
	shortOfMiddle float64 // and where it stops on an occupied one
}

func (s size) arrowHead() arrowHead {
	switch {
	case s == blocks:
		return arrowHead{0.49, 1, 0.25, 0.55}
	case s.halfRows < 8:
		return arrowHead{0.62, 0.7, 0.3, 0.4}
	}
	return arrowHead{0.5, 0.7, 0.2, 0.4}
}

// paintArrow draws an arrow under the pieces.
// Points are complex numbers in units of a square, so that dividing by a direction turns it onto
// the real axis.
func (d *drawing) paintArrow(c *canvas, a Arrow) {
	from, turn, to := d.route(a)
	// A shaft is an odd number of pixels thick, so it runs along the middle of a row of them.
	rows := float64(d.halfRows)
	radius, middle := (float64(d.halfRows/12)+0.51)/rows, (float64(d.halfRows/2)+0.5)/rows
	centre := func(p image.Point) complex128 { return complex(float64(p.X)+0.5, float64(p.Y)+middle) }
	start, corner, end := centre(from), centre(turn), centre(to)
	firstLength, firstAngle := cmplx.Polar(corner - start)
	tip, angle := cmplx.Polar(end - corner)
	unturnFirst, unturn := cmplx.Rect(1, -firstAngle), cmplx.Rect(1, -angle)
	if d.slants(a) { // a thin stair would fall apart into dots
		radius = max(radius, 0.09)
	}
	head := d.arrowHead()
	if d.Board[a.To] == rules.NoPiece {
		tip += head.pastMiddle
	} else {
		tip -= head.shortOfMiddle + (middle-0.5)*math.Sin(angle)
	}
	color := a.Kind.colors(d.colors).Ink
	origin, area := d.pixels(image.Point{}).Min, d.pixels(from).Union(d.pixels(to))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := complex((float64(x-origin.X)+0.5)/float64(2*d.columns), (float64(y-origin.Y)+0.5)/rows)
			first, last := (p-start)*unturnFirst, (p-corner)*unturn
			toTip, aside := tip-real(last), math.Abs(imag(last))
			inHead := toTip <= head.length && aside <= toTip*head.slope
			inShaft := real(last) >= 0 && toTip > head.length && aside <= radius
			inFirstLeg := turn != from && real(first) >= 0 && real(first) <= firstLength+radius && math.Abs(imag(first)) <= radius
			besidePiece := d.Board[a.From] != rules.NoPiece && image.Pt(x, y).In(d.pixels(from))
			if inHead || (inShaft || inFirstLeg) && !besidePiece {
				c.set(x, y, color, underPieces)
			}
		}
	}
}

// Characters for each direction, by row and column of a compass, in Unicode and in ASCII.
var (
	shafts = [2][]rune{[]rune("╲┃╱━ ━╱┃╲"), []rune(`\|/= =/|\`)}
	heads  = [2][]rune{[]rune("◤▲◥◄ ►◣▼◢"), []rune("^^^< >vvv")}
	elbows = [2][]rune{[]rune("┛ ┗   ┓ ┏"), []rune("+ +   + +")}
)

func (d *drawing) slants(a Arrow) bool {
	_, turn, to := d.route(a)
	return turn.X != to.X && turn.Y != to.Y
}

// paintSlant draws the shaft of a diagonal arrow on the smallest squares: a stair of half rows, which
// leaves the middle rows at its ends to the pieces and the head.
func (d *drawing) paintSlant(c *canvas, a Arrow) {
	from, _, to := d.route(a)
	start, end := d.middle(from).Mul(2), d.middle(to).Mul(2)
	if start.Y > end.Y {
		start, end = end, start
	}
	for y := start.Y + 2; y < end.Y; y++ {
		x := start.X + int(math.Round((float64(y-start.Y)-0.5)*float64(end.X-start.X)/float64(end.Y-start.Y)))
		c.fill(image.Rect(x, y, x+2, y+1), a.Kind.colors(d.colors).Ink, underPieces)
	}
}

// typeWay draws the character of a compass that points a way.
func (d *drawing) typeWay(a Arrow, at image.Point, compass [2][]rune, way image.Point) {
	i := 4 + 3*way.Y + way.X
	d.ink(at, d.either(compass[0][i], compass[1][i]), a.Kind.colors(d.colors).Ink)
}

// typeShaft draws an arrow's shaft in characters. It runs under the pieces.
func (d *drawing) typeShaft(a Arrow) {
	from, turn, to := d.route(a)
	for _, at := range cellsBetween(d.middle(from), d.middle(turn)) {
		d.typeWay(a, at, shafts, direction(from, turn))
	}
	if turn != from {
		d.typeWay(a, d.middle(turn), elbows, direction(turn, from).Add(direction(turn, to)))
	}
	for _, at := range cellsBetween(d.middle(turn), d.middle(to)) {
		d.typeWay(a, at, shafts, direction(turn, to))
	}
}

// typeHead draws an arrow's head as a character, which stops short of a piece.
func (d *drawing) typeHead(a Arrow) {
	_, turn, to := d.route(a)
	shaft, head, way := cellsBetween(d.middle(turn), d.middle(to)), d.middle(to), direction(turn, to)
	if d.Board[a.To] != rules.NoPiece {
		head.X -= cmp.Or(way.X, -1)
		if way.X == 0 && len(shaft) > 0 {
			head = shaft[len(shaft)-1]
		}
	}
	d.typeWay(a, head, heads, way)
}

func direction(from, to image.Point) image.Point {
	return image.Pt(cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y))
}

// cellsBetween returns the cells on a line without its ends: one in each row, unless it is level.
func cellsBetween(from, to image.Point) []image.Point {
	span := to.Sub(from)
	steps := abs(cmp.Or(span.Y, span.X))
	var line []image.Point
	for i := 1; i < steps; i++ {
		line = append(line, from.Add(span.Mul(i).Div(steps)))
	}
	return line
}
