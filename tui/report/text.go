package report

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/blindspots"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/focus"
)

// Dates returns the week that a report covers.
func Dates(r focus.Report) string { return r.From.Format("2 Jan") + " to " + r.To.Format("2 Jan 2006") }

// Text returns a report as panels of one width, for the screen and for plain output.
func Text(r focus.Report, t *theme.Theme, width int) string {
	inner := width - theme.PanelFrameWidth
	var panels []string
	add := func(title string, lines ...string) {
		body := strings.Join(lines, "\n")
		panels = append(panels, t.Panel(title, body, width, lipgloss.Height(body)+theme.PanelFrameHeight))
	}
	add("Your games", t.Muted.Render("This week  ")+r.Week.String(), t.Muted.Render("Earlier    ")+r.Earlier.String())
	if f := r.Focus; f != nil {
		add("Your focus", proof(*f, coach.Plural(f.DaysLeft(r.To), "day")+" left", t, inner)...)
	}
	if len(r.Skills) > 0 {
		add("What costs most, in points of 100 games", chart.Bars(blindspots.CostBars(r.Skills, t), inner, t))
	}
	var steps []string
	for _, step := range r.Steps() {
		steps = append(steps, lipgloss.JoinHorizontal(lipgloss.Top, t.Accent.Render(t.Bullet+" "), screen.Wrap(step, inner-2)))
	}
	add("What to work on", steps...)
	for _, f := range r.Past {
		add("An earlier focus", proof(f, "from "+f.Since.Format("2 Jan"), t, inner)...)
	}
	return strings.Join(panels, "\n")
}

// proof returns the lines that set a focus's games before against those after.
func proof(f focus.Focus, note string, t *theme.Theme, width int) []string {
	perGame := func(s focus.Sample) float64 { return float64(s.Misses) / float64(max(s.Games, 1)) }
	longest := max(perGame(f.Proof.Before), perGame(f.Proof.After), 1e-9)
	bar := func(label string, s focus.Sample, style lipgloss.Style) chart.Bar {
		b := chart.Bar{Label: t.Muted.Render(label), Share: perGame(s) / longest, Note: s.String(), Style: style}
		if s.Games > 0 {
			b.Note = fmt.Sprintf("%.2f a game: %s", perGame(s), s)
		}
		return b
	}
	after, finding := t.Accent, t.Text
	if f.Proof.Verdict == focus.Improved {
		after, finding = t.Good, t.Good
	}
	return []string{
		screen.Spread(t, t.Title.Render(f.Blindspot.Name), " "+t.Muted.Render(note), width),
		chart.Bars([]chart.Bar{bar("Before", f.Proof.Before, t.Warning), bar("After", f.Proof.After, after)}, width, t),
		screen.Paint(finding, screen.Wrap(f.Finding(), width)),
	}
}
