package progress

import (
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/theme"
	"kibitz/tutor/progress"
)

// page is rows of figures, which share its room equally.
type page struct {
	name string
	rows [][]figure
}

var (
	smallPages = []page{
		{"Trends", [][]figure{{accuracy, blunders}, {rating, drills}}},
		{"Causes", [][]figure{{skills}, {causes}}},
		{"Timing", [][]figure{{phases, turns}, {clocks}}},
		{"Openings", [][]figure{{openings}}},
	}
	largePages = []page{
		{"Overview", [][]figure{{accuracy, blunders, rating}, {phases, clocks, turns}, {skills, drills}}},
		{"Causes", [][]figure{{causes}}},
		{"Openings", [][]figure{{openings}}},
	}
)

// A large frame has room for three figures each way.
const largeWidth, largeHeight = 120, 31

func (p page) render(d *progress.Dashboard, t *theme.Theme, width, height int) string {
	rows := make([]string, len(p.rows))
	for i, figures := range p.rows {
		rows[i] = renderRow(figures, d, t, width, portion(height, i, len(rows)))
	}
	return strings.Join(rows, "\n")
}

func renderRow(figures []figure, d *progress.Dashboard, t *theme.Theme, width, height int) string {
	panels := make([]string, len(figures))
	for i, f := range figures {
		panels[i] = f(d, t).render(t, portion(width, i, len(panels)), height)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, panels...)
}

// portion returns the ith of n nearly equal parts, of which the earlier are the larger.
func portion(whole, i, n int) int { return (whole + n - 1 - i) / n }

// Sheet draws every figure, one row under another, for plain output.
func Sheet(d *progress.Dashboard, t *theme.Theme, width int) string {
	const plotRows, mostRows = 7, 13
	var rows []string
	for _, p := range smallPages {
		for _, figures := range p.rows {
			height := 0
			for _, f := range figures {
				panel := f(d, t)
				if panel.rows == 0 {
					panel.rows = plotRows
				}
				height = max(height, min(panel.rows, mostRows)+lipgloss.Height(panel.words(t, width/len(figures)-theme.PanelFrameWidth)))
			}
			rows = append(rows, renderRow(figures, d, t, width, height+theme.PanelFrameHeight))
		}
	}
	return strings.Join(rows, "\n")
}
