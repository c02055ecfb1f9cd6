package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/history"
	"kibitz/tutor/source"
)

// column is one field of the table.
type column struct {
	name        string
	order       history.Order
	width, grow int // the least width, and its share of the room left over
	from        int // the narrowest table that has it
	cell        func(e *store.Entry, width int, t *theme.Theme) string
}

type columns []column

var allColumns = columns{
	{"date", history.ByDate, 10, 0, 0, func(e *store.Entry, _ int, t *theme.Theme) string {
		return t.Muted.Render(history.Date(e))
	}},
	{"result", "", 6, 0, 0, result},
	{"opponent", history.ByOpponent, 12, 2, 0, opponent},
	{"elo", history.ByRating, 4, 0, 0, rating},
	{"speed", "", 7, 0, 97, func(e *store.Entry, _ int, t *theme.Theme) string {
		return t.Muted.Render(cmp.Or(map[pgn.Speed]string{pgn.Classical: "classic", pgn.Correspondence: "daily"}[e.Speed], string(e.Speed)))
	}},
	{"from", "", 9, 0, 117, func(e *store.Entry, _ int, t *theme.Theme) string { return t.Muted.Render(sourceName(e)) }},
	{"moves", history.ByLength, 6, 0, 117, func(e *store.Entry, _ int, t *theme.Theme) string {
		return t.Muted.Render(fmt.Sprintf("%4d", (e.Moves+1)/2))
	}},
	{"opening", history.ByOpening, 16, 5, 0, func(e *store.Entry, width int, _ *theme.Theme) string {
		if len(e.Opening.Name) > width {
			return e.Opening.Family()
		}
		return e.Opening.Name
	}},
	{"review", "", 8, 1, 0, graph},
	{"acc.", history.ByAccuracy, 5, 0, 0, accuracy},
	{"?!  ? ??", history.ByErrors, 9, 0, 0, errorCounts},
}

func columnsFor(width int) columns {
	cs := slices.DeleteFunc(slices.Clone(allColumns), func(c column) bool { return c.from > width })
	spare, shares := width+1, 0
	for _, c := range cs {
		spare, shares = spare-c.width-1, shares+c.grow
	}
	for i := range cs {
		cs[i].width += max(spare, 0) * cs[i].grow / shares
	}
	return cs
}

func (cs columns) header(q history.Query, t *theme.Theme) string {
	cells, arrow := make([]string, len(cs)), t.Down
	if q.Reversed {
		arrow = t.Up
	}
	for i, c := range cs {
		cells[i] = t.Cell(t.Muted.Render(c.name), c.width)
		if c.order == cmp.Or(q.Order, history.ByDate) {
			cells[i] = t.Cell(t.Title.Render(c.name+arrow), c.width)
		}
	}
	return strings.Join(cells, " ")
}

func (cs columns) row(e *store.Entry, t *theme.Theme) string {
	cells := make([]string, len(cs))
	for i, c := range cs {
		cells[i] = t.Cell(c.cell(e, c.width, t), c.width)
	}
	return strings.Join(cells, " ")
}

func name(e *store.Entry, side rules.Color) string {
	return cmp.Or(screen.Clean(e.Players[side]), side.String())
}

func sourceName(e *store.Entry) string {
	origin := history.SourceOf(e)
	return cmp.Or(source.Title(pgn.Site(origin)), string(origin))
}

func result(e *store.Entry, _ int, t *theme.Theme) string {
	side, plays := e.Student.Color()
	if e.Origin == store.Study {
		return t.Accent.Render("study")
	}
	if !plays {
		return t.Muted.Render(strings.ReplaceAll(string(e.Result), "1/2", "½"))
	}
	words := map[history.Outcome]string{history.Won: t.Good.Render("Won"), history.Drawn: "Draw", history.Lost: t.Bad.Render("Lost"), "": t.Muted.Render("*")}
	return t.Faint.Render(side.String()[:1]) + " " + words[history.OutcomeOf(e)]
}

func opponent(e *store.Entry, _ int, t *theme.Theme) string {
	if side, plays := e.Student.Color(); plays {
		return name(e, side.Other())
	}
	if e.Origin == store.Study && e.Players[rules.Black] == "" {
		return name(e, rules.White)
	}
	return name(e, rules.White) + t.Faint.Render(" - ") + name(e, rules.Black)
}

func rating(e *store.Entry, _ int, t *theme.Theme) string {
	if side, _ := e.Student.Color(); e.Ratings[side.Other()] > 0 {
		return t.Muted.Render(fmt.Sprintf("%4d", e.Ratings[side.Other()]))
	}
	return ""
}

// graph draws the student's chances, or White's, or says why there are none.
func graph(e *store.Entry, width int, t *theme.Theme) string {
	const top = 130 // percent, which leaves a gap under the graph of the row above
	switch {
	case e.Ongoing:
		return t.Accent.Render("playing")
	case e.SetAside != "":
		return t.Warning.Render("set aside")
	case e.AwaitsReview():
		return t.Faint.Render("queued")
	case e.Reviewed == 0:
		return t.Faint.Render("none")
	}
	return chart.Sparkline(e.Chances(), chart.Range{Max: top}, width, t.Faint, t)
}

func accuracy(e *store.Entry, _ int, _ *theme.Theme) string {
	if side, plays := e.Student.Color(); plays && e.Tallies[side].Moves > 0 {
		return fmt.Sprintf("%3.0f%%", e.Tallies[side].Accuracy)
	}
	return ""
}

func errorCounts(e *store.Entry, _ int, t *theme.Theme) string {
	side, plays := e.Student.Color()
	if !plays || e.Reviewed == 0 {
		return ""
	}
	count := func(n int, style lipgloss.Style) string {
		if n == 0 {
			return t.Faint.Render(" " + t.Separator)
		}
		return style.Render(fmt.Sprintf("%2d", n))
	}
	tally := e.Tallies[side]
	return count(tally.Inaccuracies, t.Verdict("inaccuracy")) + " " + count(tally.Mistakes, t.Verdict("mistake")) + " " + count(tally.Blunders, t.Verdict("blunder"))
}
