package board

import (
	"fmt"
	"image"
	"image/draw"
	"math/cmplx"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
	"kibitz/tui/picture"
)

// tileRanks is the height of a tile: two squares, which fill a whole number of rows.
const tileRanks = 2

// tile is all that is in one image of a pictured board. A move changes few tiles, and only new ones are drawn and sent.
type tile struct {
	Pixels  image.Point
	Grounds [tileRanks]cells.Color
	Pieces  [tileRanks]rules.Piece
	Under   string // SVG shapes under the pieces
}

func (d *drawing) pictureBoard(gallery *picture.Gallery) {
	cell := gallery.Cell()
	for column := range 8 {
		for row := 0; row < 8; row += tileRanks {
			t, top := tile{Pixels: image.Pt(d.columns*cell.X, d.halfRows*cell.Y)}, image.Pt(column, row)
			d.eachArrow(func(a Arrow) { t.Under += d.arrowShape(a, top) })
			for i := range tileRanks {
				s := squareAt(column, row+i, d.Flipped)
				t.Grounds[i], t.Pieces[i] = d.ground(s), d.Board[s]
				if shapes := d.squareShapes(s); shapes != "" {
					t.Under += fmt.Sprintf(`<g transform="translate(0,%d)">%s</g>`, i*squareUnits, shapes)
				}
			}
			area := image.Rect(0, 0, d.columns, d.halfRows).Add(d.whole(top).Min)
			gallery.Show(d.grid, area, fmt.Sprintf("%d %d %d %s", t.Pixels, t.Grounds, t.Pieces, t.Under), t.draw)
		}
	}
}

func (t tile) draw() image.Image {
	img := image.NewRGBA(image.Rectangle{Max: t.Pixels})
	square := func(i int) image.Rectangle {
		return image.Rect(0, i*t.Pixels.Y/tileRanks, t.Pixels.X, (i+1)*t.Pixels.Y/tileRanks)
	}
	for i, ground := range t.Grounds {
		draw.Draw(img, square(i), image.NewUniform(ground.RGB()), image.Point{}, draw.Src)
	}
	paintSVG(img, t.Under, tileRanks)
	side := min(t.Pixels.X, t.Pixels.Y/tileRanks)
	for i, p := range t.Pieces {
		if p != rules.NoPiece {
			margin := square(i).Size().Sub(image.Pt(side, side)).Div(2)
			draw.Draw(img, square(i).Add(margin), figure(p, side), image.Point{}, draw.Over)
		}
	}
	return img
}

// signShapes are the signs of marks as lines, about the point 0,0.
var signShapes = map[rune]string{
	'x': "M-4,-4 L4,4 M4,-4 L-4,4",
	'+': "M-5,0 H5 M0,-5 V5",
	'!': "M0,-6 V1 M0,6 v0.2",
	'?': "M-3.5,-3.5 C-3,-8 5,-7 3.5,-2.5 L0,1 M0,6 v0.2",
	'*': "M-5,0 L-1.5,4 L5,-4",
}

// squareShapes returns what marks a square as a target, as the cursor's or as the coach's.
func (d *drawing) squareShapes(s rules.Square) string {
	var shapes strings.Builder
	switch target := on(s, d.colors.Target).Hex(); {
	case !d.Targets.Has(s):
	case d.Board[s] == rules.NoPiece:
		fmt.Fprintf(&shapes, `<circle cx="50" cy="50" r="15" fill="%s"/>`, target)
	default:
		fmt.Fprintf(&shapes, `<path d="M0,0 h26 L0,26 z M100,0 v26 L74,0 z M100,100 h-26 L100,74 z M0,100 v-26 L26,100 z" fill="%s"/>`, target)
	}
	if d.Cursor.Has(s) {
		fmt.Fprintf(&shapes, `<rect x="4" y="4" width="92" height="92" fill="none" stroke="%s" stroke-width="8"/>`, d.colors.Cursor.Hex())
	}
	if kind, marked := d.markOn(s); marked && signShapes[kinds[kind].sign] != "" {
		const badge = `<g transform="translate(13,13)"><circle r="11.5" fill="%s"/><path d="%s" fill="none" stroke="#fff" stroke-width="3.2"/></g>`
		fmt.Fprintf(&shapes, badge, kind.colors(d.colors).Ink.Hex(), signShapes[kinds[kind].sign])
	}
	return shapes.String()
}

// arrowShape returns an arrow in the coordinates of the tile whose upper square is at a place, or "" if it passes it by.
func (d *drawing) arrowShape(a Arrow, top image.Point) string {
	// In the units of a square, by eye.
	const shaft, headWidth, headLength, shortOfPiece = 8, 23, 36, 30
	centre := func(s rules.Square) complex128 {
		at := d.place(s).Sub(top)
		return complex(float64(at.X)+0.5, float64(at.Y)+0.5) * squareUnits
	}
	start := centre(a.From)
	length, angle := cmplx.Polar(centre(a.To) - start)
	if d.Board[a.To] != rules.NoPiece {
		length -= shortOfPiece
	}
	way, touches := cmplx.Rect(1, angle), false
	reach := image.Rect(0, 0, squareUnits, tileRanks*squareUnits).Inset(-headWidth - shaft)
	for along := 0.0; along <= length; along += shaft {
		p := start + way*complex(along, 0)
		touches = touches || image.Pt(int(real(p)), int(imag(p))).In(reach)
	}
	if !touches {
		return ""
	}
	var points strings.Builder
	neck := length - headLength
	for _, corner := range []complex128{
		complex(0, shaft), complex(neck, shaft), complex(neck, headWidth), complex(length, 0),
		complex(neck, -headWidth), complex(neck, -shaft), complex(0, -shaft),
	} {
		p := start + way*corner
		fmt.Fprintf(&points, "%.1f,%.1f ", real(p), imag(p))
	}
	return fmt.Sprintf(`<polygon points="%s" fill="%s" fill-opacity="0.85"/>`, &points, a.Kind.colors(d.colors).Ink.Hex())
}
