package theme

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// What a Panel's border and padding take from its size.
const (
	PanelFrameWidth  = 4
	PanelFrameHeight = 2
)

// Panel returns a titled box of exactly the given size. The body is clipped, never wrapped, to the
// size less PanelFrameWidth and PanelFrameHeight. A size too small for the frame is left blank.
func (t *Theme) Panel(title, body string, width, height int) string {
	rows := make([]string, max(height, 0))
	if width < PanelFrameWidth || height < PanelFrameHeight {
		for i := range rows {
			rows[i] = t.Cell("", width)
		}
		return strings.Join(rows, "\n")
	}
	box := lipgloss.RoundedBorder()
	if t.ASCII {
		box = lipgloss.ASCIIBorder()
	}
	inner := width - PanelFrameWidth
	title, _, _ = strings.Cut(title, "\n")
	title = ansi.Truncate(title, max(inner-2, 0), t.Ellipsis)
	if title != "" {
		title = " " + t.Title.Render(title) + " "
	}
	rows[0] = t.Border.Render(box.TopLeft+box.Top) + title +
		t.Border.Render(strings.Repeat(box.Top, inner+1-ansi.StringWidth(title))+box.TopRight)
	side := t.Border.Render(box.Left)
	for i := 1; i < height-1; i++ {
		var line string
		line, body, _ = strings.Cut(body, "\n")
		rows[i] = side + " " + t.Cell(line, inner) + " " + side
	}
	rows[height-1] = t.Border.Render(box.BottomLeft + strings.Repeat(box.Bottom, width-2) + box.BottomRight)
	return strings.Join(rows, "\n")
}

// Cell returns one line of styled text at exactly the given width: padded with spaces, or cut
// short with an ellipsis.
func (t *Theme) Cell(line string, width int) string {
	line = ansi.Truncate(strings.ReplaceAll(line, "\t", " "), max(width, 0), t.Ellipsis)
	return line + strings.Repeat(" ", max(width-ansi.StringWidth(line), 0))
}

// Strip returns a header or footer of exactly the given width, with styled text at each end, on
// the background of Bar. The left text is cut short if both do not fit.
func (t *Theme) Strip(left, right string, width int) string {
	right = ansi.Truncate(right, max(width, 0), t.Ellipsis)
	line := t.Cell(left, width-ansi.StringWidth(right)) + right
	if _, none := t.Bar.GetBackground().(lipgloss.NoColor); none {
		return line
	}
	// Each styled span ends in a reset, which would also end the strip's background.
	paint := ansi.NewStyle().BackgroundColor(t.Bar.GetBackground()).String()
	return paint + strings.ReplaceAll(line, ansi.ResetStyle, ansi.ResetStyle+paint) + ansi.ResetStyle
}
