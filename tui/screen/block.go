package screen

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"kibitz/tui/theme"
)

// Fit returns a block of text clipped and padded to exactly a size.
func Fit(t *theme.Theme, block string, width, height int) string {
	rows := make([]string, max(height, 0))
	for i := range rows {
		var row string
		row, block, _ = strings.Cut(block, "\n")
		rows[i] = t.Cell(row, width)
	}
	return strings.Join(rows, "\n")
}

// Spread returns one line of a width with styled text at each end. The left is cut short if need be.
func Spread(t *theme.Theme, left, right string, width int) string {
	return t.Cell(t.Cell(left, width-lipgloss.Width(right))+right, width)
}

// Box returns a titled panel just large enough for its body.
func Box(t *theme.Theme, title, body string) string {
	return t.Panel(title, body, lipgloss.Width(body)+theme.PanelFrameWidth, lipgloss.Height(body)+theme.PanelFrameHeight)
}

// Overlay returns a block with another over its middle.
func Overlay(under, over string) string {
	rows, width := strings.Split(under, "\n"), lipgloss.Width(over)
	left, top := max(lipgloss.Width(under)-width, 0)/2, max(len(rows)-lipgloss.Height(over), 0)/2
	for i, line := range strings.Split(over, "\n") {
		if y := top + i; y < len(rows) {
			rows[y] = ansi.Truncate(rows[y], left, "") + ansi.ResetStyle + line + ansi.TruncateLeft(rows[y], left+width, "")
		}
	}
	return strings.Join(rows, "\n")
}

// Empty returns a block of exactly a size that says why there is nothing to show, and what to do about it.
func Empty(t *theme.Theme, width, height int, headline, advice string) string {
	const readableWidth = 56
	text := Paint(t.Title, Wrap(headline, width))
	if advice != "" {
		text += "\n\n" + Paint(t.Muted, Wrap(advice, min(width, readableWidth)))
	}
	centred := lipgloss.JoinVertical(lipgloss.Center, strings.Split(text, "\n")...)
	return Fit(t, lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, centred), width, height)
}

// Tabs returns the names of some pages for the header, with one of them picked out.
func Tabs(t *theme.Theme, names []string, current int) string {
	tabs := make([]string, len(names))
	for i, name := range names {
		tabs[i] = t.Muted.Render(name)
		if i == current {
			tabs[i] = t.Accent.Bold(true).Render("[" + name + "]")
		}
	}
	return strings.Join(tabs, " ")
}
