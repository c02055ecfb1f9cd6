package board

import (
	"image"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
)

// typeBoard draws the board in whole cells, for terminals without colour or block characters and
// for squares of one row.
func (d *drawing) typeBoard() {
	for s := range everySquare.All() {
		d.typeSquare(s)
	}
	if d.ruled() {
		d.typeRules()
	}
	d.eachArrow(d.typeShaft)
	d.eachArrow(d.typeHead)
	for s := range everySquare.All() {
		d.typeContents(s)
		d.typeBrackets(s)
	}
	d.drawSigns()
}

// ruled reports whether lines divide the squares, as they must without colour. They take the rows that
// a painted board splits between two ranks.
func (d *drawing) ruled() bool { return d.top() > 0 && !d.theme.Colored() }

// typeSquare fills a square with its colour or, without colour, shades a dark one.
func (d *drawing) typeSquare(s rules.Square) {
	area, middle := d.whole(d.place(s)), d.middle(d.place(s))
	area.Max.Y = (d.pixels(d.place(s)).Max.Y + 1) / 2
	pen := cells.Pen{BG: d.ground(s), Faint: !d.theme.Colored()}
	shaded := !s.Light() && !d.theme.Colored()
	occupied := d.Board[s] != rules.NoPiece || d.Targets.Has(s)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r := ' '
			besidePiece := occupied && y == middle.Y && abs(x-middle.X) <= 1 && d.columns > small.columns
			if shaded && !besidePiece {
				r = d.either('░', '.')
			}
			d.grid.Set(x, y, r, pen)
		}
	}
}

func (d *drawing) typeRules() {
	pen := cells.PenOf(d.theme.Border)
	joints := [3][]rune{[]rune("┌┬┐"), []rune("├┼┤"), []rune("└┴┘")}
	width, height := 8*d.columns, 4*d.halfRows
	third := func(i, last int) int { return min(i, 1) + i/last }
	for y := range height + 1 {
		for x := range width + 1 {
			var r rune
			switch across, down := y%(d.halfRows/2) == 0, x%d.columns == 0; {
			case across && down:
				r = d.either(joints[third(y, height)][third(x, width)], '+')
			case across:
				r = d.either('─', '-')
			case down:
				r = d.either('│', '|')
			default:
				continue
			}
			d.grid.Set(d.left()-1+x, y, r, pen)
		}
	}
}

// typeBrackets says with a pair of characters what a painted board says with colour.
func (d *drawing) typeBrackets(s rules.Square) {
	var pair string
	color := d.colors.Black.Body
	switch {
	case d.Cursor.Has(s):
		pair, color = "[]", d.colors.Cursor
	case d.Selected.Has(s):
		pair = "{}"
	case d.Targets.Has(s) && d.Board[s] != rules.NoPiece:
		pair = "><"
	case d.LastMove.Has(s) && !d.theme.Colored():
		pair = "()"
	default:
		return
	}
	at := d.middle(d.place(s))
	d.ink(at.Sub(image.Pt(1, 0)), rune(pair[0]), color)
	d.ink(at.Add(image.Pt(1, 0)), rune(pair[1]), color)
	if d.Selected.Has(s) && !d.theme.Colored() {
		piece := d.grid.At(at.X, at.Y)
		d.grid.Set(at.X, at.Y, piece.Rune, cells.Pen{Reverse: true})
	}
}

func abs(n int) int { return max(n, -n) }
