package screen

import (
	"strings"

	"kibitz/tui/theme"
)

// Scrolled returns a panel of exactly a size that shows rows from the one at top, or the last that fill it.
// Its title says if there are more above or below.
func Scrolled(t *theme.Theme, title string, rows []string, top, width, height int) string {
	room := max(height-theme.PanelFrameHeight, 0)
	top = max(min(top, len(rows)-room), 0)
	var more string
	if top > 0 {
		more = t.Up
	}
	if top+room < len(rows) {
		more += t.Down
	}
	if more != "" {
		title += " " + t.Accent.Render(more+" more")
	}
	return t.Panel(title, strings.Join(rows[top:min(top+room, len(rows))], "\n"), width, height)
}
