package board

import (
	"image"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Layout is a board of one size. The zero Layout draws nothing.
type Layout struct {
	Width, Height int // in cells, coordinates included

	size
	pieces Pieces
}

// size is the shape of a square. Its height is counted in half rows, so that a board can grow by four rows at a time.
type size struct {
	columns, halfRows int
	sprites           *spriteSet // nil where a piece is not made of pixels
	glyph             bool       // a piece is one character
}

// In text, a square's width is odd, so that it has a middle column.
var (
	compact = size{3, 2, nil, true}
	small   = size{5, 4, nil, true}
	blocks  = size{5, 4, nil, false} // drawn with blockPieces

	glyphSizes  = []size{compact, small, {7, 6, nil, true}, {9, 8, nil, true}}
	spriteSizes = []size{
		compact, blocks, {7, 6, tinySprites, false}, {7, 7, smallSprites, false}, {9, 8, smallSprites, false},
		{9, 9, mediumSprites, false}, {11, 10, mediumSprites, false},
		{13, 12, largeSprites, false}, {13, 13, largeSprites, false}, {15, 14, largeSprites, false},
	}
)

// pictureSizes returns the sizes that are nearest to square, where a cell has a size in pixels.
func pictureSizes(cell image.Point) (sizes []size) {
	const mostHalfRows = 16
	for halfRows := 2; halfRows <= mostHalfRows; halfRows++ {
		sizes = append(sizes, size{columns: max((halfRows*cell.Y+cell.X)/(2*cell.X), 1), halfRows: halfRows})
	}
	return sizes
}

// Fit returns the largest board that fits in a number of columns and rows. If none does it returns
// the smallest, which is at most 26 by 9.
func Fit(width, height int, pieces Pieces) Layout {
	sizes := spriteSizes
	switch {
	case pieces.Gallery != nil:
		sizes = pictureSizes(pieces.Gallery.Cell())
	case pieces.Set == Unicode || pieces.Set == ASCII:
		sizes = glyphSizes
	}
	var best Layout
	for i, s := range sizes {
		l := Layout{s.left() + 8*s.columns, s.top() + 4*s.halfRows + 1, s, pieces}
		if i == 0 || l.Width <= width && l.Height <= height {
			best = l
		}
	}
	return best
}

// left returns the number of columns before the first file.
func (s size) left() int {
	if s == compact {
		return 2
	}
	return 3
}

// top returns the number of half rows above the first rank. A square of an even number of rows
// starts half a row down, which gives it a whole row in its middle for a character.
func (s size) top() int {
	if s.glyph && s.halfRows%4 == 0 {
		return 1
	}
	return 0
}

// place returns a square's column and row among the squares, from the top left.
func place(s rules.Square, flipped bool) image.Point {
	if flipped {
		return image.Pt(7-s.File(), s.Rank())
	}
	return image.Pt(s.File(), 7-s.Rank())
}

// squareAt is the inverse of place.
func squareAt(column, row int, flipped bool) rules.Square {
	if flipped {
		return rules.SquareAt(7-column, row)
	}
	return rules.SquareAt(column, 7-row)
}

// pixels returns the area of the square at a place, in quarter cells.
func (s size) pixels(at image.Point) image.Rectangle {
	x, y := 2*(s.left()+at.X*s.columns), s.top()+at.Y*s.halfRows
	return image.Rect(x, y, x+2*s.columns, y+s.halfRows)
}

// whole returns the cells that lie wholly in the square at a place.
func (s size) whole(at image.Point) image.Rectangle {
	r := s.pixels(at)
	return image.Rect(r.Min.X/2, (r.Min.Y+1)/2, r.Max.X/2, r.Max.Y/2)
}

// middle returns the cell in the middle of the square at a place.
func (s size) middle(at image.Point) image.Point {
	r := s.pixels(at)
	return r.Min.Add(r.Max).Div(4)
}

// SquareAt returns the square drawn at a cell counted from the layout's top left corner, or
// NoSquare. A row that two ranks share counts as the upper one, whose pieces stand on it.
func (l Layout) SquareAt(x, y int, flipped bool) rules.Square {
	if x < l.left() || x >= l.Width || y < 0 || y >= l.Height-1 {
		return rules.NoSquare
	}
	return squareAt((x-l.left())/l.columns, max(2*y-l.top(), 0)/l.halfRows, flipped)
}

// Render returns the board as exactly Height lines of Width columns.
func (l Layout) Render(v View, t *theme.Theme) string {
	if l.Width == 0 {
		return ""
	}
	d := drawing{size: l.size, View: v, set: l.pieces.Set.For(t), theme: t, colors: &t.Board, grid: cells.New(l.Width, l.Height)}
	switch {
	case l.pieces.Gallery != nil:
		d.colors = &t.Picture
		d.pictureBoard(l.pieces.Gallery)
	case t.ASCII || !t.Colored() || l.size == compact:
		d.typeBoard()
	default:
		d.paintBoard(newCanvas(l.Width, l.Height))
	}
	for i := range 8 {
		s := rules.SquareAt(i, i)
		at, name := l.middle(place(s, v.Flipped)), s.String()
		d.grid.Set(at.X, l.Height-1, rune(name[0]), d.labelPen(rules.FileSquares(i)))
		d.grid.Set(d.rankLabelColumn(), at.Y, rune(name[1]), d.labelPen(rules.RankSquares(i)))
	}
	return d.grid.String()
}
