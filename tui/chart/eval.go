package chart

import (
	"image"
	"math"
	"slices"

	"kibitz/analysis/review"
	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Eval is the graph of a game: the win chance after each ply, filled up or down from even. It is
// finest at an even height, which puts the midline between two rows.
type Eval struct {
	Chances []float64 // 0 to 1, White's unless Black is set; NaN where unknown
	Black   bool      // the chances are Black's, so the upper area takes Black's colour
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
	upper, lower := cells.PenOf(t.WhiteSide), cells.PenOf(t.BlackSide)
	if e.Black {
		upper, lower = lower, upper
	}
	for x := range width {
		switch chance := e.chanceAt(x, width); {
		case !known(chance):
			g.Set(x, (height-1)/2, midline(height, t), cells.PenOf(t.Border))
		case chance >= 0.5:
			fillFromMidline(g, x, height, chance, upper, t)
		default:
			fillFromMidline(g, x, height, chance, lower, t)
		}
	}
	if e.ShowCursor && e.holds(e.Cursor) {
		x, pen := e.column(e.Cursor, width), cells.PenOf(t.Accent)
		for y := range height {
			g.Set(x, y, glyphsOf(t).upright, pen)
		}
		if chance := e.Chances[e.Cursor]; known(chance) && t.Colored() {
			fillFromMidline(g, x, height, chance, pen, t)
		}
	}
	e.drawSigns(g, width, height, t)
	return g.String()
}

// drawSigns marks the errors, the worst first, and leaves out a sign that would touch another: two
// mistakes side by side would read as a blunder.
func (e Eval) drawSigns(g *cells.Grid, width, height int, t *theme.Theme) {
	var drawn []image.Rectangle
	for _, m := range slices.Backward(e.errors()) {
		// A sign goes on the empty side of the midline, next to it.
		y, sign := height/2-1, m.sign()
		if e.Chances[m.Ply] >= 0.5 {
			y = (height + 1) / 2
		}
		x, y := min(e.column(m.Ply, width), width-len(sign)), min(max(y, 0), height-1)
		if !slices.ContainsFunc(drawn, image.Rect(x-1, y, x+len(sign)+1, y+1).Overlaps) {
			g.Write(x, y, sign, cells.PenOf(t.Verdict(m.Verdict)))
			drawn = append(drawn, image.Rect(x, y, x+len(sign), y+1))
		}
	}
}

// midline returns the character that draws the midline in the row that holds it or lies on it.
func midline(height int, t *theme.Theme) rune {
	if height%2 == 1 {
		return glyphsOf(t).level
	}
	return glyphsOf(t).rising[1]
}

// fillFromMidline fills one column between even and a chance.
func fillFromMidline(g *cells.Grid, x, height int, chance float64, pen cells.Pen, t *theme.Theme) {
	level, even := unit.steps(chance, 8*height), 4*height
	g.Set(x, (height-1)/2, ' ', cells.Pen{})
	if level == even {
		g.Set(x, (height-1)/2, midline(height, t), pen)
	}
	for row := range height {
		from, to := eighthsIn(row, min(level, even)), eighthsIn(row, max(level, even))
		r, pen := glyphsOf(t).level, pen
		switch {
		case from == to:
			continue
		case from == 0:
			r = glyphsOf(t).rising[to]
		case t.ASCII:
			r = rune(` ''''"###`[to-from])
		case to == 8:
			// No block hangs from the top of a cell, but the reverse of a rising one does.
			r, pen.Reverse = glyphsOf(t).rising[from], true
		case to-from > 1 && level > even:
			r = '▀'
		case to-from > 1:
			r = '▄'
		}
		g.Set(x, height-1-row, r, pen)
	}
}
