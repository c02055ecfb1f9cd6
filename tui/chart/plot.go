package chart

import (
	"image"
	"slices"

	"charm.land/lipgloss/v2"

	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Plot is a line chart or a scatter, or both, on two axes. If any series has a name, the top row
// is a legend.
type Plot struct {
	Series []Series // later ones are drawn over earlier ones
	X, Y   Axis
}

// Series is one set of points. A point with an unknown coordinate breaks the line.
type Series struct {
	Name  string
	X, Y  []float64 // where X is missing, it counts from 1
	Shape Shape
	Style lipgloss.Style // without a foreground, the theme's colour for this series
}

// Shape is a way to draw a series.
type Shape uint8

// The shapes. Each series has its own symbol, which ends a Line, so that colour is not needed.
const (
	Line    Shape = iota
	Guide         // a faint dotted line, such as the diagonal of a reliability diagram
	Points        // a symbol at each point
	Scatter       // a fine dot at each point, for hundreds of them
)

// The room that a tick's label wants.
const (
	rowsPerTick    = 2
	columnsPerTick = 7
)

func (s Series) xs() []float64 {
	xs := slices.Clone(s.X[:min(len(s.X), len(s.Y))])
	for len(xs) < len(s.Y) {
		xs = append(xs, float64(len(xs)+1))
	}
	return xs
}

// look returns the symbol and pen of the nth series.
func (p Plot) look(n int, t *theme.Theme) (rune, cells.Pen) {
	glyphs, pen := glyphsOf(t), cells.PenOf(p.Series[n].Style)
	if p.Series[n].Shape == Guide {
		return glyphs.dotted, cells.PenOf(t.Faint)
	}
	if pen.FG == 0 {
		pen.FG = cells.PenOf(t.Series(n)).FG
	}
	return glyphs.points[n%len(glyphs.points)], pen
}

// Render draws the plot.
func (p Plot) Render(width, height int, t *theme.Theme) string {
	g := cells.New(width, height)
	var xs, ys []float64
	for _, s := range p.Series {
		xs, ys = append(xs, s.xs()...), append(ys, s.Y...)
	}
	p.X.Range, p.Y.Range = p.X.fit(xs), p.Y.fit(ys)
	area := image.Rectangle{Min: image.Pt(0, p.drawLegend(g, t)), Max: image.Pt(width, height)}
	area = p.drawAxes(g, area, t)
	if area.Empty() {
		return g.String()
	}
	for n := range p.Series {
		p.drawSeries(dots{g, area, t.ASCII}, n, t)
	}
	return g.String()
}

// drawLegend returns the number of rows that it took.
func (p Plot) drawLegend(g *cells.Grid, t *theme.Theme) int {
	x := 0
	for n, s := range p.Series {
		if s.Name != "" {
			symbol, pen := p.look(n, t)
			g.Set(x, 0, symbol, pen)
			g.Write(x+2, 0, s.Name, cells.PenOf(t.Muted))
			x += lipgloss.Width(s.Name) + 4
		}
	}
	return min(x, 1)
}

// drawAxes returns what is left of an area for the data.
func (p Plot) drawAxes(g *cells.Grid, area image.Rectangle, t *theme.Theme) image.Rectangle {
	glyphs, line, text := glyphsOf(t), cells.PenOf(t.Border), cells.PenOf(t.Muted)
	if !p.X.Hidden {
		area.Max.Y -= 2
	}
	if area.Empty() {
		return area
	}
	if !p.Y.Hidden {
		ticks := p.Y.ticks(max(area.Dy()/rowsPerTick, 2))
		for _, v := range ticks {
			area.Min.X = max(area.Min.X, lipgloss.Width(p.Y.label(v)))
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			g.Set(area.Min.X, y, glyphs.upright, line)
		}
		for _, v := range ticks {
			if y, label := (dots{area: area}).locate(p, 0, v).Y/dotsDown, p.Y.label(v); label != "" {
				g.Write(0, y, lipgloss.PlaceHorizontal(area.Min.X, lipgloss.Right, label), text)
				g.Set(area.Min.X, y, glyphs.tick, line)
			}
		}
		area.Min.X++
	}
	if !p.X.Hidden {
		g.Set(area.Min.X-1, area.Max.Y, glyphs.corner, line)
		for x := area.Min.X; x < area.Max.X; x++ {
			g.Set(x, area.Max.Y, glyphs.level, line)
		}
		labels := labelRow{grid: g, y: area.Max.Y + 1, width: area.Max.X, pen: text}
		var last string // several games on one day would repeat its date
		for _, v := range p.X.ticks(area.Dx() / columnsPerTick) {
			if x, label := (dots{area: area}).locate(p, v, 0).X/dotsAcross, p.X.label(v); label != last && labels.centre(x, label) {
				g.Set(x, area.Max.Y, glyphs.foot, line)
				last = label
			}
		}
	}
	return area
}

func (p Plot) drawSeries(d dots, n int, t *theme.Theme) {
	s := p.Series[n]
	symbol, pen := p.look(n, t)
	xs := s.xs()
	has := func(i int) bool { return i >= 0 && i < len(xs) && known(xs[i]) && known(s.Y[i]) }
	for i := range xs {
		if !has(i) {
			continue
		}
		at := d.locate(p, xs[i], s.Y[i])
		if has(i-1) && (s.Shape == Line || s.Shape == Guide) {
			d.line(d.locate(p, xs[i-1], s.Y[i-1]), at, s.Shape == Guide, symbol, pen)
		}
		switch {
		case s.Shape == Scatter && t.Colored():
			d.set(at, symbol, pen)
		case s.Shape == Points, s.Shape == Scatter, s.Shape == Line && !has(i+1):
			d.grid.Set(at.X/dotsAcross, at.Y/dotsDown, symbol, pen)
		}
	}
}
