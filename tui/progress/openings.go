package progress

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/theme"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
)

func openings(d *progress.Dashboard, t *theme.Theme) panel {
	const scoreWidth, wrongWidth = 12, 18
	records := slices.Concat(d.Colors, d.Openings)
	draw := func(width, height int) string {
		barWidth := min(width/5, 30)
		nameWidth := width - barWidth - scoreWidth - wrongWidth - 4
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
	return panel{title: "Results by opening", sample: profile.Plural(games, "game"), claim: d.OpeningClaim, rows: len(records) + 1, draw: draw}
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
	upTo := func(games int) int { return int(math.Round(float64(games*width) / float64(r.Games()))) }
	won, drawn := upTo(r.Won), upTo(r.Won+r.Drawn)
	return t.Good.Render(strings.Repeat(glyphs[0], won)) + t.Muted.Render(strings.Repeat(glyphs[1], drawn-won)) + t.Bad.Render(strings.Repeat(glyphs[2], width-drawn))
}
