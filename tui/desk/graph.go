package desk

import (
	"image"
	"math"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

// Chances returns a side's win chance before a judged move and after it.
func Chances(m review.Move, side rules.Color) (before, after float64) {
	if m.Mover() != side {
		return 1 - m.Chance, 1 - m.After
	}
	return m.Chance, m.After
}

// Graph returns a side's win chances by ply, which are NaN after a move that is not judged.
func Graph(moves []review.Move, side rules.Color, cursor int) chart.Eval {
	e := chart.Eval{Chances: []float64{math.NaN()}, Black: side == rules.Black, Cursor: cursor, ShowCursor: true, Results: map[int]string{}}
	for i, m := range moves {
		before, after := Chances(m, side)
		if m.Verdict == "" {
			after = math.NaN()
		} else if i == 0 {
			e.Chances[0] = before
		}
		e.Chances = append(e.Chances, after)
		if m.IsExact() {
			_, e.Results[i+1] = coach.Results(m, side)
		}
		if m.Verdict.IsSerious() {
			e.Markers = append(e.Markers, chart.Marker{Ply: i + 1, Verdict: string(m.Verdict)})
		}
	}
	return e
}

// GraphPanel draws a graph in a panel of a size. Its title has the chance at the cursor or, while that move
// is being judged, the one before.
func GraphPanel(title string, graph chart.Eval, size image.Point, t *theme.Theme) string {
	if size.Y == 0 {
		return ""
	}
	for ply := graph.Cursor; ply >= max(graph.Cursor-1, 0); ply-- {
		if result := graph.Results[ply]; result != "" {
			title = strings.Replace(title, "win chance", "result", 1) + ": " + t.Accent.Render(result)
			break
		}
		if !math.IsNaN(graph.Chances[ply]) {
			title += " " + t.Accent.Render(chart.Percent(graph.Chances[ply]))
			break
		}
	}
	return t.Panel(title, graph.Render(size.X-theme.PanelFrameWidth, size.Y-theme.PanelFrameHeight, t), size.X, size.Y)
}
