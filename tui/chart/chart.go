// Package chart draws small charts as text from plain numbers.
//
// Every chart has exactly the size asked for and has an ASCII form. NaN stands for a value that is
// not known, and a value outside a chart's range is drawn at its edge.
package chart

import (
	"math"

	"kibitz/tui/theme"
)

// Range is the span of an axis. The zero Range fits the data.
type Range struct{ Min, Max float64 }

// fit returns r or, if it is zero, the least range that holds the values and is not empty.
func (r Range) fit(values []float64) Range {
	if r != (Range{}) {
		return r
	}
	r = Range{math.Inf(1), math.Inf(-1)}
	for _, v := range values {
		if known(v) {
			r = Range{min(r.Min, v), max(r.Max, v)}
		}
	}
	switch {
	case r.Min > r.Max:
		return Range{0, 1}
	case r.Min == r.Max:
		return Range{r.Min - 1, r.Max + 1}
	}
	return r
}

// steps returns how many of n equal steps from Min to Max lead nearest to a value.
func (r Range) steps(value float64, n int) int {
	share := (value - r.Min) / (r.Max - r.Min)
	if math.IsNaN(share) {
		return 0
	}
	return int(math.Round(min(max(share, 0), 1) * float64(n)))
}

var unit = Range{0, 1}

func known(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// glyphs are the characters of charts. The ramp fills from none to eight eighths of a cell.
type glyphs struct {
	rising               []rune
	bar                  rune // short of the row above, so that bars stand apart
	track, level, dotted rune
	upright, tick        rune
	corner, foot         rune
	points               []rune // one for each series
}

var (
	unicodeGlyphs = glyphs{[]rune(" ▁▂▃▄▅▆▇█"), '▆', '▁', '─', '·', '│', '┤', '└', '┬', []rune("●◆▲■○◇△")}
	asciiGlyphs   = glyphs{[]rune(" __..::##"), '#', '.', '-', '.', '|', '+', '+', '+', []rune("*ox#@%&")}
)

func glyphsOf(t *theme.Theme) *glyphs {
	if t.ASCII {
		return &asciiGlyphs
	}
	return &unicodeGlyphs
}

// eighthsIn returns how much of the nth cell a bar of some eighths of a cell fills.
func eighthsIn(cell, eighths int) int { return min(max(eighths-8*cell, 0), 8) }
