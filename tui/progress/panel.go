package progress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/blindspots"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/progress"
)

// panel is a chart in a box, with its sample in the title and its claim underneath.
type panel struct {
	title, sample string
	claim         string // "" is too little evidence
	rows          int    // the most that the chart can use; 0 for any number
	draw          func(width, height int) string
}

// figure makes the panel of one part of a dashboard.
type figure func(*progress.Dashboard, *theme.Theme) panel

func (p panel) words(t *theme.Theme, width int) string {
	if p.claim == "" {
		return screen.Paint(t.Faint, screen.Wrap("Too little to go on yet.", width))
	}
	return screen.Wrap(p.claim, width)
}

func (p panel) render(t *theme.Theme, width, height int) string {
	inside := width - theme.PanelFrameWidth
	words := p.words(t, inside)
	room := height - theme.PanelFrameHeight - lipgloss.Height(words)
	body := screen.Fit(t, p.draw(inside, room), inside, room) + "\n" + words
	return t.Panel(p.title+" "+t.Separator+" "+p.sample, body, width, height)
}

func accuracy(d *progress.Dashboard, t *theme.Theme) panel {
	return seriesPanel("Accuracy", d.Accuracy, "%.0f%%", t.Good, t)
}

func blunders(d *progress.Dashboard, t *theme.Theme) panel {
	return seriesPanel("Blunders per 100 moves", d.Blunders, "%.3g", t.Bad, t)
}

// seriesPanel draws the games as dots and, once there are enough, their running average. With few rows it
// leaves the dots out, and keeps the axis wide so that noise does not look like news.
func seriesPanel(title string, s progress.Series, format string, style lipgloss.Style, t *theme.Theme) panel {
	const roomForDots, leastSpan = 9, 10
	dots, line := chart.Series{Shape: chart.Scatter, Style: t.Faint}, chart.Series{Style: style}
	for _, p := range s.Points {
		dots.Y, line.Y = append(dots.Y, p.Value), append(line.Y, p.Average)
	}
	layout := "2 Jan"
	if n := len(s.Points); n > 0 && s.Points[n-1].Time.After(s.Points[0].Time.AddDate(0, 9, 0)) {
		layout = "Jan '06"
	}
	plot := chart.Plot{Y: chart.Axis{Format: func(v float64) string { return fmt.Sprintf(format, v) }}}
	plot.X.Format = func(x float64) string {
		if i := max(int(x)-1, 0); x == math.Trunc(x) && i < len(s.Points) && !s.Points[i].Time.IsZero() {
			return s.Points[i].Time.Format(layout)
		}
		return ""
	}
	return panel{title: title, sample: coach.Plural(s.Games, "game"), claim: s.Claim, draw: func(width, height int) string {
		switch {
		case s.Games == 0:
			return ""
		case s.Claim == "":
			plot.Series = []chart.Series{{Y: dots.Y, Shape: chart.Points, Style: style}}
		case height >= roomForDots:
			plot.Series = []chart.Series{dots, line}
		default:
			plot.Series = []chart.Series{line}
			plot.Y.Range = chart.Range{Min: max(min(slices.Min(line.Y), s.Mean-leastSpan/2), 0), Max: max(slices.Max(line.Y), s.Mean+leastSpan/2)}
		}
		return plot.Render(width, height, t)
	}}
}

func rating(d *progress.Dashboard, t *theme.Theme) panel {
	plot := chart.Plot{Series: []chart.Series{{Y: d.Rating.Values(), Style: t.Accent}}, X: chart.Axis{Hidden: true}}
	p := panel{title: "Rating", sample: coach.Plural(len(d.Rating.Ratings), "game"), draw: func(int, int) string { return "" }}
	if now := d.Rating.Now(); now > 0 {
		p.draw = func(width, height int) string { return plot.Render(width, height, t) }
		p.claim = fmt.Sprintf("%d in %s (%+d). ", now, d.Rating.Pool(), now-d.Rating.Ratings[0])
	}
	const fewestGames = 5 // with fewer, the range is some 500 points wide or more
	if e := d.Estimate; e != nil && e.Games >= fewestGames {
		p.claim += fmt.Sprintf("Your moves in %s suggest %d-%d%s.", coach.Plural(e.Games, "game"), e.Low, e.High, e.ScaleBeside(d.Rating))
	}
	return p
}

func drills(d *progress.Dashboard, t *theme.Theme) panel {
	days := d.Drills.Days
	h := chart.Histogram{Style: t.Accent, Values: make([]float64, len(days)), Labels: make([]string, len(days))}
	for i, day := range days {
		h.Values[i] = float64(day.Tried)
	}
	h.Labels[0], h.Labels[len(days)-1] = fmt.Sprint(len(days)/7, " weeks ago"), "today"
	claim := "No drills lately."
	if d.Drills.Tried > 0 {
		claim = fmt.Sprintf("%d solved; a streak of %s.", d.Drills.Solved, coach.Plural(d.Drills.Streak, "day"))
	}
	return panel{title: "Drills", sample: coach.Plural(d.Drills.Tried, "card"), claim: claim, draw: func(w, height int) string { return h.Render(w, height, t) }}
}

func skills(d *progress.Dashboard, t *theme.Theme) panel {
	return panel{
		title: "Points to win back in 100 games", sample: coach.Plural(d.SkillGames, "game"), claim: d.Diagnosis, rows: len(d.Skills),
		draw: func(width, _ int) string {
			if d.SkillGames == 0 {
				return ""
			}
			return chart.Bars(blindspots.CostBars(d.Skills, t), width, t)
		},
	}
}

func causes(d *progress.Dashboard, t *theme.Theme) panel {
	return barPanel("Errors by cause", d.Causes, 0, t.Warning, t, count)
}

func phases(d *progress.Dashboard, t *theme.Theme) panel {
	return barPanel("Errors by phase", d.Phases, 0, t.Warning, t, rate)
}

func clocks(d *progress.Dashboard, t *theme.Theme) panel {
	return barPanel("Errors by time left", d.Clocks, 0, t.Warning, t, rate)
}

func turns(d *progress.Dashboard, t *theme.Theme) panel {
	return barPanel("Turning points", d.Turns, 1, t.Good, t, func(b progress.Bucket, t *theme.Theme) string {
		return fmt.Sprint(b.Count) + t.Muted.Render(fmt.Sprint("/", b.Of))
	})
}

func count(b progress.Bucket, _ *theme.Theme) string { return fmt.Sprint(b.Count) }

func rate(b progress.Bucket, t *theme.Theme) string {
	if b.Thin {
		return t.Faint.Render(fmt.Sprintf("%3d of %d", b.Count, b.Of))
	}
	return fmt.Sprintf("%2.0f%%", 100*b.Share()) + t.Muted.Render(fmt.Sprint(" of ", b.Of))
}

// barPanel draws each bucket's share against a full bar, or with none against the largest. A thin one is faint.
func barPanel(title string, c progress.Chart, full float64, style lipgloss.Style, t *theme.Theme, note func(progress.Bucket, *theme.Theme) string) panel {
	var widest int
	for _, b := range c.Buckets {
		widest = max(widest, lipgloss.Width(note(b, t)))
		if !b.Thin {
			full = max(full, b.Share())
		}
	}
	bars := make([]chart.Bar, len(c.Buckets))
	for i, b := range c.Buckets {
		bars[i] = (chart.Bar{Label: b.Name, Share: b.Share() / cmp.Or(full, 1), Note: t.Cell(note(b, t), widest), Style: style})
		if b.Thin {
			bars[i].Style = t.Faint
		}
	}
	return panel{title: title, sample: coach.Plural(c.Sample, c.Unit), claim: c.Claim, rows: max(len(bars), 1), draw: func(width, height int) string {
		const enough = 12 // bars, to be worth leaving others out for the air between them
		if height < 2*min(len(bars), enough)-1 {
			return chart.Bars(bars[:min(len(bars), max(height, 0))], width, t)
		}
		return strings.ReplaceAll(chart.Bars(bars[:min(len(bars), (height+1)/2)], width, t), "\n", "\n\n")
	}}
}
