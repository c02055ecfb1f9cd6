package home

import (
	"context"
	"fmt"

	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/history"
)

// lossCard offers the latest loss that the student has not gone through.
func lossCard(_ context.Context, t Services) (card, error) {
	e, found, err := t.Library.LatestLoss()
	if !found {
		return card{}, err
	}
	now := t.Now()
	draw := func(t *theme.Theme, width int) string { return gameRow(e, now, t, width) }
	return card{title: "A loss to learn from", rows: []row{{draw, screen.Review{Game: uint64(e.ID)}}}}.showing(t, e)
}

// trendCard draws the rating over the latest imported games.
func trendCard(_ context.Context, t Services) (card, error) {
	const fewest = 5
	entries, err := t.Library.Entries()
	trend := history.TrendOf(entries)
	if len(trend.Ratings) < fewest {
		return card{}, err
	}
	draw := func(t *theme.Theme, width int) string {
		note := fmt.Sprintf(" %+d in %d games", trend.Now()-trend.Ratings[0], len(trend.Ratings))
		line := chart.Sparkline(trend.Values(), chart.Range{}, width-len(note)-5, t.Accent, t)
		return t.Title.Render(fmt.Sprintf("%-5d", trend.Now())) + line + t.Muted.Render(note)
	}
	return card{title: "Rating, " + trend.Pool(), rows: []row{{draw, screen.Progress{}}}}, nil
}
