package home

import (
	"context"
	"fmt"
	"strings"

	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
)

// drillsCard offers what is left of today's session, and shows the streak over the last week.
func drillsCard(_ context.Context, t Services) (card, error) {
	h, err := t.Drills.History()
	if err != nil || h.Left == 0 {
		return card{}, err
	}
	minutes := coach.Plural(h.MinutesLeft(), "minute")
	text, note := "Start today's session", "about "+minutes
	switch {
	case h.Today.Tried > 0:
		text, note = "Continue", "about "+minutes+" left"
	case h.Due > 0:
		note = fmt.Sprint(minutes, ", ", min(h.Due, h.Left), " to repeat")
	}
	return card{title: "Today's drills", rows: append([]row{textRow(text, note, screen.Drill{})}, streakRows(h)...)}, nil
}

// playCard offers a game once the drills are done.
func playCard(_ context.Context, t Services) (card, error) {
	h, err := t.Drills.History()
	if err != nil || h.Left > 0 {
		return card{}, err
	}
	return card{title: "Put it into practice", rows: append([]row{
		textRow("Play a game", "", screen.Play{Choose: true}),
		textRow("Drills done for today", fmt.Sprintf("%d of %d solved", h.Today.Solved, h.Today.Tried), screen.Drill{}),
	}, streakRows(h)...)}, nil
}

func streakRows(h drill.History) []row {
	if h.Streak == 0 {
		return nil
	}
	return []row{{draw: func(t *theme.Theme, width int) string { return streakRow(h, t, width) }}}
}

func streakRow(h drill.History, t *theme.Theme, width int) string {
	var week []string
	for _, day := range h.Recent(7) {
		if day.Tried > 0 {
			week = append(week, t.Good.Render(t.Dot))
		} else {
			week = append(week, t.Faint.Render(t.Ring))
		}
	}
	return screen.Spread(t, t.Muted.Render("Streak: "+coach.Plural(h.Streak, "day")), strings.Join(week, " "), width)
}
