package chart

import (
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Meter returns one row filled from the left to a share from 0 to 1, in a style's colour, on a track.
func Meter(share float64, width int, style lipgloss.Style, t *theme.Theme) string {
	g := cells.New(width, 1)
	glyphs, pen, trackPen := glyphsOf(t), cells.Pen{FG: cells.PenOf(style).FG}, cells.PenOf(t.Border)
	track := glyphs.track
	if shade := cells.PenOf(t.Bar).BG; shade != 0 && !t.ASCII {
		track, trackPen = glyphs.bar, cells.Pen{FG: shade}
	}
	filled := unit.steps(share, width)
	if share > 0 {
		filled = max(filled, 1)
	}
	for x := range width {
		if x < filled {
			g.Set(x, 0, glyphs.bar, pen)
		} else {
			g.Set(x, 0, track, trackPen)
		}
	}
	return g.String()
}

// Bar is one row of Bars.
type Bar struct {
	Label string  // before the bar; it may be styled
	Share float64 // 0 to 1
	Note  string  // after the bar, such as its figure; it may be styled
	Style lipgloss.Style
}

// Bars returns a row for each bar, with labels, meters and notes in columns. Labels are cut short
// before the meters fall below a quarter of the width.
func Bars(bars []Bar, width int, t *theme.Theme) string {
	var labels, notes int
	for _, b := range bars {
		labels, notes = max(labels, lipgloss.Width(b.Label)), max(notes, lipgloss.Width(b.Note))
	}
	meter := max(width-labels-notes-2, width/4)
	labels = width - meter - notes - 2
	rows := make([]string, len(bars))
	for i, b := range bars {
		note := lipgloss.PlaceHorizontal(notes, lipgloss.Right, b.Note)
		rows[i] = t.Cell(t.Cell(b.Label, labels)+" "+Meter(b.Share, meter, b.Style, t)+" "+note, width)
	}
	return strings.Join(rows, "\n")
}
