package drill

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/profile"
	"kibitz/tutor/puzzle"
	"kibitz/tutor/schedule"
)

// The summary's measures, by eye.
const (
	widestSummary = 96
	dayWidth      = 4
	// summaryRows is what all but the blindspots and the columns of cards take.
	summaryRows = 14
	tallestDays = 8
)

func (s *Screen) summaryView() string {
	f, t, h := s.frame, s.frame.Theme, s.summary.History
	if s.dry() && s.request.Blindspot == "" {
		return screen.Empty(t, f.Width, f.Height, "No "+s.request.Kind+" cards just now",
			"None is due, and your games hold no new one. `kibitz drill` deals every kind.")
	}
	if s.dry() {
		return screen.Empty(t, f.Width, f.Height, "No new cards for "+profile.InSentence(profile.Name(s.request.Blindspot)),
			"You have seen its positions, and they come back when they are due. More games or more puzzles bring new ones.\n\n"+s.outlook())
	}
	width := min(f.Width-4, widestSummary)
	inner := width - theme.PanelFrameWidth
	panel := func(title, body string) string {
		return t.Panel(title, body, width, lipgloss.Height(body)+theme.PanelFrameHeight)
	}

	worked := slices.SortedStableFunc(slices.Values(s.summary.Trained), func(a, b drill.Trained) int { return cmp.Compare(b.Tried, a.Tried) })
	worked = worked[:min(len(worked), f.Height-summaryRows)]
	parts := []string{t.Title.Render(h.Headline()), score(h.Today.Tally, t), ""}
	if len(worked) > 0 {
		parts = append(parts, panel("Skills trained today, and their mastery", trained(worked, inner, t)))
	}
	days := calendar(h, inner, min(f.Height-summaryRows-len(worked), tallestDays), t)
	parts = append(parts, panel(streak(h.Streak), days), "", s.outlook())
	return lipgloss.Place(f.Width, f.Height, lipgloss.Center, lipgloss.Center, lipgloss.JoinVertical(lipgloss.Center, parts...))
}

func score(today drill.Tally, t *theme.Theme) string {
	if today.Tried == 0 {
		return t.Muted.Render("No card answered yet today")
	}
	return t.Text.Render(fmt.Sprintf("%d of %d solved", today.Solved, today.Tried)) + t.Muted.Render(" at the first try, in "+today.Duration())
}

func trained(all []drill.Trained, width int, t *theme.Theme) string {
	bars := make([]chart.Bar, len(all))
	for i, b := range all {
		style := [...]lipgloss.Style{t.Warning, t.Muted, t.Good}[1+cmp.Compare(b.After, b.Before)]
		bars[i] = chart.Bar{
			Label: t.Muted.Render(fmt.Sprintf("%d/%d ", b.Solved, b.Tried)) + b.Name + level(b.Level, t), Share: b.After, Style: style,
			Note: fmt.Sprintf("%3s %s %s", chart.Percent(b.Before), t.Arrow, style.Render(fmt.Sprintf("%3s", chart.Percent(b.After)))),
		}
	}
	return chart.Bars(bars, width, t)
}

func level(rating int, t *theme.Theme) string {
	if rating == 0 {
		return ""
	}
	return t.Muted.Render(fmt.Sprint(", level ", rating))
}

// outlook says what comes next, or offers the puzzles that the student is running out of.
func (s *Screen) outlook() string {
	switch t := s.frame.Theme; {
	case s.fetching.Pending():
		return t.Accent.Render(fmt.Sprintf("Fetching puzzles: %d of %d", s.fetched, puzzle.UsualFetch))
	case s.scarce:
		return t.Accent.Render("Few puzzles are left at your level. Press f to fetch Lichess's (6 MB).")
	default:
		return t.Muted.Render(s.summary.Outlook())
	}
}

func streak(days int) string {
	if days == 0 {
		return "No streak yet"
	}
	return "Streak: " + coach.Plural(days, "day")
}

// calendar shows the last days, and where there are rows to spare, the cards solved on each.
func calendar(h drill.History, width, spare int, t *theme.Theme) string {
	days := h.Recent(width / dayWidth)
	var names, signs strings.Builder
	solved := make([]float64, len(days))
	for i, day := range days {
		sign := t.Faint.Render(t.Ring)
		solved[i] = float64(day.Solved)
		if day.Tried > 0 {
			sign = t.Good.Render(t.Dot)
		}
		names.WriteString(t.Cell(" "+schedule.Date(day.Day).Weekday().String()[:2], dayWidth))
		signs.WriteString(t.Cell(" "+sign, dayWidth))
	}
	rows := []string{signs.String(), t.Muted.Render(names.String()),
		t.Faint.Render(fmt.Sprintf("Rest days are part of it: you can miss %d days in any 7.", schedule.RestDays))}
	if spare >= 3 && len(h.Days) > 1 {
		rows[0] = chart.Histogram{Values: solved, Style: t.Accent}.Render(len(days)*dayWidth, spare, t) + "\n" + rows[0]
	}
	return strings.Join(rows, "\n")
}
