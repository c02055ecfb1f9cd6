package progress

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/progress"
)

func openings(d *progress.Dashboard, t *theme.Theme) panel {
	const scoreWidth, wrongWidth = 12, 18
	records := slices.Concat(d.Colors, d.Openings)
	draw := func(width, height int) string {
		barWidth := min(width/5, 30)
		nameWidth := min(width-barWidth-scoreWidth-wrongWidth-4, 44)
		rows := []string{t.Muted.Render(t.Cell("", nameWidth+2) + t.Cell("won/drawn/lost", barWidth) + " games score  first error")}
		for _, r := range records[:min(len(records), max(height-1, 0))] {
			side, _ := r.Color.Color()
			name, score := side.String()[:1]+" "+r.Opening, chart.Percent(r.Score())
			if side == rules.Black {
				name = t.Muted.Render(name[:1]) + name[1:]
			}
			if r.Opening == "" {
				name = t.Title.Render("As " + side.String())
			}
			if r.Thin {
				score = "-"
			}
			rows = append(rows, t.Cell(name, nameWidth+1)+" "+results(r, barWidth, t)+fmt.Sprintf(" %5d %5s  ", r.Games(), score)+firstError(r, t))
		}
		return strings.Join(rows, "\n")
	}
	games := d.Colors[rules.White].Games() + d.Colors[rules.Black].Games()
	return panel{title: "Results by opening", sample: coach.Plural(games, "game"), claim: d.OpeningClaim, rows: len(records) + 1, draw: draw}
}

func firstError(r progress.Record, t *theme.Theme) string {
	switch {
	case r.Repeat != "" && r.Opening != "":
		return t.Warning.Render(r.Repeat+"?") + t.Muted.Render(fmt.Sprintf(" ×%d", r.Repeats))
	case r.WrongAt > 0:
		return fmt.Sprint("near move ", r.WrongAt)
	}
	return t.Faint.Render("-")
}

// results draws wins, draws and losses as one bar, in which they differ in texture as well as colour.
func results(r progress.Record, width int, t *theme.Theme) string {
	glyphs := []string{"■", "▪", "□"}
	if t.ASCII {
		glyphs = []string{"+", "=", "-"}
	}
	if r.Games() == 0 {
		return t.Cell("", width)
	}
	styles := []lipgloss.Style{t.Good, t.Muted, t.Bad}
	if r.Thin {
		styles = []lipgloss.Style{t.Faint, t.Faint, t.Faint}
	}
	upTo := func(games int) int { return int(math.Round(float64(games*width) / float64(r.Games()))) }
	won, drawn := upTo(r.Won), upTo(r.Won+r.Drawn)
	return styles[0].Render(strings.Repeat(glyphs[0], won)) + styles[1].Render(strings.Repeat(glyphs[1], drawn-won)) + styles[2].Render(strings.Repeat(glyphs[2], width-drawn))
}
