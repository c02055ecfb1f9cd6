package chart

import (
	"image"
	"math"
	"slices"

	"kibitz/analysis/review"
	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Eval is the graph of a game: the win chance after each ply, as a height of ground in the colour of
// the side that is ahead, so that a blunder is a cliff even in one row.
type Eval struct {
	Chances []float64 // 0 to 1, White's unless Black is set; NaN where unknown
	Black   bool      // the chances are Black's, so above even is Black's colour
	Span    int       // the least number of plies that the width stands for; it steadies a growing graph
	Cursor  int       // an index into Chances, drawn if ShowCursor is set

	ShowCursor bool
	Markers    []Marker
	Results    map[int]string // by ply, where the endgame tables give one; it is named in place of the chance
}

// Marker flags an error.
type Marker struct {
	Ply     int    // an index into Chances
	Verdict string // inaccuracy, mistake or blunder; any other is not drawn
}

func (m Marker) sign() string { return review.Verdict(m.Verdict).Symbol() }

func (e Eval) span() int { return max(len(e.Chances), e.Span) }

// column returns the middle one of the columns that show a ply.
func (e Eval) column(ply, width int) int { return (2*ply + 1) * width / (2 * e.span()) }

// PlyAt returns the index into Chances that a column shows, or the nearest one, and -1 if there are
// none. Where plies share a column, it shows the worst error among them.
func (e Eval) PlyAt(x, width int) int {
	if len(e.Chances) == 0 || width <= 0 {
		return -1
	}
	x = min(max(x, 0), width-1)
	ply := min((2*x+1)*e.span()/(2*width), len(e.Chances)-1)
	for _, m := range e.errors() {
		if e.column(m.Ply, width) == x {
			ply = m.Ply
		}
	}
	return ply
}

func (e Eval) holds(ply int) bool { return ply >= 0 && ply < len(e.Chances) }

// errors returns the markers that can be drawn, mildest first.
func (e Eval) errors() (markers []Marker) {
	for _, verdict := range review.Errors {
		for _, m := range e.Markers {
			if m.Verdict == string(verdict) && e.holds(m.Ply) {
				markers = append(markers, m)
			}
		}
	}
	return markers
}

// chanceAt returns the height of a column, which slopes between plies that are wider than one.
func (e Eval) chanceAt(x, width int) float64 {
	at := (float64(x)+0.5)*float64(e.span())/float64(width) - 0.5
	if !e.holds(int(at + 0.5)) {
		return math.NaN()
	}
	ply := e.PlyAt(x, width)
	other := ply + int(math.Copysign(1, at-float64(ply)))
	if x == e.column(ply, width) || e.span() >= width || !e.holds(other) || !known(e.Chances[other]) {
		return e.Chances[ply]
	}
	return e.Chances[ply] + (e.Chances[other]-e.Chances[ply])*math.Abs(at-float64(ply))
}

// Render draws the graph.
func (e Eval) Render(width, height int, t *theme.Theme) string {
	g := cells.New(width, height)
	if width <= 0 || height <= 0 {
		return g.String()
	}
	ahead, behind := cells.PenOf(t.WhiteSide), cells.PenOf(t.BlackSide)
	if e.Black {
		ahead, behind = behind, ahead
	}
	for x := range width {
		g.Set(x, (height-1)/2, midline(height, t), cells.PenOf(t.Border))
		if chance := e.chanceAt(x, width); chance >= behindBelow {
			fillColumn(g, x, height, chance, ahead, t)
		} else if known(chance) {
			fillColumn(g, x, height, chance, behind, t)
		}
	}
	if e.ShowCursor && e.holds(e.Cursor) {
		x, pen := e.column(e.Cursor, width), cells.PenOf(t.Accent)
		for y := range height {
			g.Set(x, y, glyphsOf(t).upright, pen)
		}
		if chance := e.Chances[e.Cursor]; known(chance) && t.Colored() {
			fillColumn(g, x, height, chance, pen, t)
		}
	}
	e.drawSigns(g, width, height, t)
	return g.String()
}

// behindBelow is a little under even, so that a level game does not flicker between the two colours.
const behindBelow = 0.42

// drawSigns marks the errors, the worst first, and leaves out a sign that would touch another: two
// mistakes side by side would read as a blunder. In one row a sign would hide the cliff itself.
func (e Eval) drawSigns(g *cells.Grid, width, height int, t *theme.Theme) {
	var drawn []image.Rectangle
	for _, m := range slices.Backward(e.errors()) {
		sign, pen := m.sign(), cells.PenOf(t.Verdict(m.Verdict))
		x, y := min(e.column(m.Ply, width), width-len(sign)), 0
		if e.Chances[m.Ply] > 1-0.5/float64(height) { // the ground fills the top row
			y, pen.Reverse = height-1, true
		}
		if height > 1 && !slices.ContainsFunc(drawn, image.Rect(x-1, y, x+len(sign)+1, y+1).Overlaps) {
			g.Write(x, y, sign, pen)
			drawn = append(drawn, image.Rect(x, y, x+len(sign), y+1))
		}
	}
}

// midline returns the character that draws the midline in the row that holds it or lies on it.
func midline(height int, t *theme.Theme) rune {
	if height%2 == 1 {
		return glyphsOf(t).level
	}
	return '_'
}

// fillColumn fills one column from the bottom up to a chance.
func fillColumn(g *cells.Grid, x, height int, chance float64, pen cells.Pen, t *theme.Theme) {
	level := max(unit.steps(chance, 8*height), 1)
	for row := 0; 8*row < level; row++ {
		g.Set(x, height-1-row, glyphsOf(t).rising[eighthsIn(row, level)], pen)
	}
}
