package home

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/basics"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

// mostRecentGames is as many as a tall terminal shows.
const mostRecentGames = 10

// resumeCard offers the unfinished game.
func resumeCard(_ context.Context, t Services) (card, error) {
	entries, err := t.Library.Entries()
	i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Ongoing })
	if i < 0 {
		return card{}, err
	}
	e := entries[i]
	note := fmt.Sprintf("move %d", e.Moves/2+1)
	if opening := e.Opening.Family(); opening != "" {
		note = opening + ", " + note
	}
	return card{title: "Your game is waiting", rows: []row{textRow("Resume", note, screen.Play{Resume: true})}}.showing(t, e)
}

// sheetsCard offers the scoresheets that are not finished.
func sheetsCard(_ context.Context, t Services) (card, error) {
	sheets, err := t.Sheets.Waiting()
	c := card{title: "Scoresheets to finish"}
	for _, s := range slices.Backward(sheets[max(len(sheets)-leastCardRows, 0):]) {
		note := coach.Plural((len(s.Words)+1)/2, "move")
		if s.From != "" {
			note = "to repair"
		}
		c.rows = append(c.rows, textRow(screen.Clean(s.Title()), note, screen.Enter{Sheet: s.Key}))
	}
	return c, err
}

// settledAfter is the number of games after which a student knows their way.
const settledAfter = 3

// startCard tells a student with hardly any games how to get some. One who came to learn the moves is led through
// that course, and then to the opponent that it prepares for.
func startCard(_ context.Context, t Services) (card, error) {
	if entries, err := t.Library.Entries(); err != nil || len(entries) >= settledAfter {
		return card{}, err
	}
	rows := []row{
		textRow("Play a coached game", "a verdict on every move", screen.Play{}),
		textRow("Import your games", "Lichess, Chess.com, PGN", screen.Games{Import: true}),
		textRow("Learn the moves", "if you have never played", screen.Basics{}),
	}
	switch step, steps := t.Settings.Choices().BasicsStep, len(basics.Steps()); {
	case step >= steps:
		rows = []row{textRow("Play the novice", "an opponent that you can beat", screen.Play{Opponent: play.Novice})}
	case step > 0:
		rows = []row{textRow("Learn the moves", fmt.Sprintf("step %d of %d", step+1, steps), screen.Basics{})}
	}
	return card{title: "Start here", rows: rows}, nil
}

// recentCard lists the last finished games.
func recentCard(_ context.Context, t Services) (card, error) {
	entries, err := t.Library.Entries()
	var recent []store.Entry
	for i := 0; i < len(entries) && len(recent) < mostRecentGames; i++ {
		if entries[i].IsFinished() {
			recent = append(recent, entries[i])
		}
	}
	if len(recent) == 0 {
		return card{}, err
	}
	c, now := card{title: "Recent games"}, t.Now()
	for _, e := range recent {
		c.rows = append(c.rows, row{
			func(t *theme.Theme, width int) string { return gameRow(e, now, t, width) }, screen.Review{Game: uint64(e.ID)},
		})
	}
	return c.showing(t, recent[0])
}

// showing returns the card with the last position of a game, from the student's side.
func (c card) showing(t Services, e store.Entry) (card, error) {
	g, err := t.Library.Game(e.ID)
	if side, _ := e.Student.Color(); err == nil {
		c.position, c.flipped = g.Score.Final, side == rules.Black
	}
	return c, err
}

func gameRow(e store.Entry, now time.Time, t *theme.Theme, width int) string {
	const outcomeWidth, graphWidth, dayWidth = 5, 8, 10
	const graphTop = 130 // percent, which leaves a gap under the graph of the row above
	side, played := e.Student.Color()
	name := func(c rules.Color) string { return cmp.Or(screen.Clean(e.Players[c]), c.String()) }
	outcome, who := outcomeOf(e.Result, side, played, t), name(side.Other())
	if !played {
		who = name(rules.White) + " - " + who
	}
	right := t.Muted.Width(dayWidth).Align(lipgloss.Right).Render(day(e.Time, now))
	if e.Reviewed != 0 {
		right = " " + chart.Sparkline(e.Chances(), chart.Range{Max: graphTop}, graphWidth, t.Faint, t) +
			fmt.Sprintf(" %3.0f%%", e.Tallies[side].Accuracy) + right
	}
	return screen.Spread(t, t.Cell(outcome, outcomeWidth)+who, right, width)
}

func outcomeOf(result rules.Result, side rules.Color, played bool, t *theme.Theme) string {
	switch points, finished := result.Points(side); {
	case result == rules.Draw:
		return t.Muted.Render("Draw")
	case !played || !finished:
		return t.Muted.Render(string(result))
	case points == 1:
		return t.Good.Render("Won")
	}
	return t.Bad.Render("Lost")
}

// day names the day of a time as briefly as is clear.
func day(when, now time.Time) string {
	if when.IsZero() {
		return "undated"
	}
	when = when.In(now.Location())
	switch when.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return "today"
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return "yesterday"
	}
	if when.After(now.AddDate(0, -6, 0)) {
		return when.Format("2 Jan")
	}
	return when.Format("Jan 2006")
}
