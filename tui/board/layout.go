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
	set PieceSet
}

// size is the shape of a square. Its height is counted in half rows, so that a board can grow by
// four rows at a time. Its width is odd, so that it has a middle column.
type size struct {
	columns, halfRows int
	sprites           *spriteSet // nil where a man is one character
}

var (
	compact = size{3, 2, nil}
	small   = size{5, 4, nil}

	textSizes   = []size{compact, small, {7, 6, nil}, {9, 8, nil}}
	spriteSizes = []size{
		compact, small, {7, 6, tinySprites}, {7, 7, smallSprites}, {9, 8, smallSprites},
		{9, 9, mediumSprites}, {11, 10, mediumSprites}, {13, 12, largeSprites}, {13, 13, largeSprites}, {15, 14, largeSprites},
	}
)

// Fit returns the largest board that fits in a number of columns and rows. If none does it returns
// the smallest, which is 26 by 9.
func Fit(width, height int, set PieceSet) Layout {
	sizes := spriteSizes
	if set == Unicode || set == ASCII {
		sizes = textSizes
	}
	var best Layout
	for _, s := range sizes {
		l := Layout{s.left() + 8*s.columns, s.top() + 4*s.halfRows + 1, s, set}
		if s == compact || l.Width <= width && l.Height <= height {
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
	if s.sprites == nil && s.halfRows%4 == 0 {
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
// NoSquare. A row that two ranks share counts as the upper one, whose men stand on it.
func (l Layout) SquareAt(x, y int, flipped bool) rules.Square {
	if x < l.left() || x >= l.Width || y < 0 || y >= l.Height-1 {
		return rules.NoSquare
	}
	column, row := (x-l.left())/l.columns, max(2*y-l.top(), 0)/l.halfRows
	if flipped {
		return rules.SquareAt(7-column, row)
	}
	return rules.SquareAt(column, 7-row)
}

// Render returns the board as exactly Height lines of Width columns.
func (l Layout) Render(v View, t *theme.Theme) string {
	if l.Width == 0 {
		return ""
	}
	d := drawing{size: l.size, View: v, set: l.set.For(t), theme: t, grid: cells.New(l.Width, l.Height)}
	if t.ASCII || !t.Colored() || l.size == compact {
		d.typeBoard()
	} else {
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
