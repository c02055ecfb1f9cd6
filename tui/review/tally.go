package review

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
)

// widthForClock is the width from which the clocks leave room for the names.
const widthForClock = 64

// column is one figure for each side.
type column struct {
	heading string
	figure  func(rules.Color) string
}

func (g *game) timed() bool {
	return slices.ContainsFunc(g.Moves, func(m review.Move) bool { return m.Spent > 0 })
}

func (r *report) columns(width int) []column {
	t, moves := r.frame.Theme, r.game.Moves
	accuracy := func(tally review.Tally, style lipgloss.Style) string {
		if tally.Moves == 0 {
			return t.Faint.Render("-")
		}
		return style.Render(fmt.Sprintf("%.0f%%", tally.Accuracy))
	}
	phase := func(heading string, phase rules.Phase) column {
		return column{t.Muted.Render(heading), func(side rules.Color) string { return accuracy(review.TallyIn(moves, side, phase), t.Text) }}
	}
	count := func(verdict review.Verdict, of func(review.Tally) int) column {
		return column{t.Verdict(string(verdict)).Render(verdict.Symbol()), func(side rules.Color) string {
			if n := of(review.TallyOf(moves, side)); n > 0 {
				return t.Verdict(string(verdict)).Render(fmt.Sprint(n))
			}
			return t.Faint.Render("0")
		}}
	}
	columns := []column{
		{t.Muted.Render("game"), func(side rules.Color) string { return accuracy(review.TallyOf(moves, side), t.Key) }},
		phase("opening", rules.Opening), phase("middle", rules.Middlegame), phase("ending", rules.Endgame),
		count(review.Inaccuracy, func(t review.Tally) int { return t.Inaccuracies }),
		count(review.Mistake, func(t review.Tally) int { return t.Mistakes }),
		count(review.Blunder, func(t review.Tally) int { return t.Blunders }),
	}
	if r.game.timed() && width >= widthForClock {
		columns = append(columns, column{t.Muted.Render("clock"), r.game.clockLeft})
	}
	return columns
}

// clockLeft returns a side's clock after its last move.
func (g *game) clockLeft(side rules.Color) string {
	for _, m := range slices.Backward(g.Moves) {
		if m.Mover() == side && m.HasClock {
			return desk.Clock(m.Clock)
		}
	}
	return "-"
}

// tallies returns the table of both sides' figures, under a row of headings.
func (r *report) tallies(width, _ int) string {
	const roomForNames = 24
	t, columns := r.frame.Theme, r.columns(width)
	blocks, used := make([]string, len(columns)), 0
	for i, c := range columns {
		blocks[i] = lipgloss.JoinVertical(lipgloss.Right, c.heading, c.figure(rules.White), c.figure(rules.Black))
		used += lipgloss.Width(blocks[i])
	}
	gap := max((width-used-roomForNames)/len(columns), 2)
	names := []string{""}
	for _, side := range sides {
		names = append(names, t.Cell(t.Muted.Render(side.String()[:1])+" "+r.game.name(side), width-used-gap*len(columns)))
	}
	table := strings.Join(names, "\n")
	for _, block := range blocks {
		table = lipgloss.JoinHorizontal(lipgloss.Top, table, strings.Repeat(" ", gap), block)
	}
	return table
}
