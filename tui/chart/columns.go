package chart

import (
	"math"

	"charm.land/lipgloss/v2"

	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Sparkline returns one row with a column for each value, from the left. Values that outnumber
// the columns are averaged.
func Sparkline(values []float64, span Range, width int, style lipgloss.Style, t *theme.Theme) string {
	g := cells.New(width, 1)
	values = squeeze(values, width)
	span = span.fit(values)
	for x, v := range values {
		if known(v) {
			g.Set(x, 0, glyphsOf(t).rising[1+span.steps(v, 7)], cells.PenOf(style))
		}
	}
	return g.String()
}

// squeeze returns at most n values, each the mean of the known ones in an equal run.
func squeeze(values []float64, n int) []float64 {
	if len(values) <= n {
		return values
	}
	means := make([]float64, max(n, 0))
	for i := range means {
		var sum, count float64
		for _, v := range values[i*len(values)/n : (i+1)*len(values)/n] {
			if known(v) {
				sum, count = sum+v, count+1
			}
		}
		means[i] = sum / count
	}
	return means
}

// Histogram is a row of columns that rise from zero, the tallest to the full height.
type Histogram struct {
	Values []float64
	Labels []string // under the columns, as many as there is room for; with none, no row is kept for them
	Style  lipgloss.Style
}

// widestColumn keeps a histogram of few values from turning into slabs.
const widestColumn = 8

// Render draws the histogram. Values that outnumber the columns are averaged.
func (h Histogram) Render(width, height int, t *theme.Theme) string {
	g := cells.New(width, height)
	values := squeeze(h.Values, width)
	if len(values) == 0 {
		return g.String()
	}
	rows := height
	if len(h.Labels) > 0 {
		rows--
	}
	pitch := min(width/len(values), widestColumn)
	thickness := max(pitch-1, 1)
	span := Range{0, max(Range{}.fit(append([]float64{0}, values...)).Max, math.SmallestNonzeroFloat64)}
	labels := labelRow{grid: g, y: rows, width: width, pen: cells.PenOf(t.Muted)}
	for i, v := range values {
		eighths, pen := max(span.steps(v, 8*rows), 1), cells.PenOf(h.Style)
		if !known(v) || v <= 0 {
			eighths, pen = 1, cells.PenOf(t.Border)
		}
		for row := range rows {
			for x := range thickness {
				g.Set(i*pitch+x, rows-1-row, glyphsOf(t).rising[eighthsIn(row, eighths)], pen)
			}
		}
		if first := i * len(h.Values) / len(values); first < len(h.Labels) {
			labels.centre(i*pitch+thickness/2, h.Labels[first])
		}
	}
	return g.String()
}

// labelRow writes labels from left to right, leaving out any that would touch the one before.
type labelRow struct {
	grid           *cells.Grid
	y, width, free int
	pen            cells.Pen
}

// centre writes a label about a column, and reports whether there was room.
func (r *labelRow) centre(x int, label string) bool {
	length := lipgloss.Width(label)
	x = min(max(x-length/2, 0), r.width-length)
	if x < r.free || length == 0 {
		return false
	}
	r.grid.Write(x, r.y, label, r.pen)
	r.free = x + length + 1
	return true
}
