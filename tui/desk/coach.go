package desk

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

// Coach is the panel in which the coach speaks.
type Coach struct {
	Title    string     // "Coach" if empty
	Headline string     // the first line, such as a Verdict; it may be styled
	Text     string     // paragraphs, which are wrapped; they may be styled
	Board    board.View // its marks and arrows get a legend
}

// Render draws the panel at exactly a size. Where the text needs the room, the legend gives way.
func (c Coach) Render(width, height int, t *theme.Theme) string {
	text, legend := c.lines(width, t)
	room := max(height-theme.PanelFrameHeight, 0)
	if spare := room - len(text); spare >= 0 {
		legend = legend[:min(len(legend), spare)]
		text = slices.Concat(text, make([]string, spare-len(legend)), legend)
	} else if room > 0 {
		text[room-1] = t.Cell(text[room-1]+" "+text[room], width-theme.PanelFrameWidth)
	}
	title := c.Title
	if title == "" {
		title = "Coach"
	}
	return t.Panel(title, strings.Join(text, "\n"), width, height)
}

// Height returns the height at which Render shows everything.
func (c Coach) Height(width int, t *theme.Theme) int {
	text, legend := c.lines(width, t)
	return len(text) + len(legend) + theme.PanelFrameHeight
}

func (c Coach) lines(width int, t *theme.Theme) (text, legend []string) {
	width -= theme.PanelFrameWidth
	for _, part := range []string{c.Headline, c.Text} {
		if part != "" {
			text = append(text, strings.Split(screen.Wrap(part, width), "\n")...)
		}
	}
	for _, entry := range board.Legend(c.Board, t) {
		if last := len(legend) - 1; last >= 0 && lipgloss.Width(legend[last]+"  "+entry) <= width {
			legend[last] += "  " + entry
		} else {
			legend = append(legend, entry)
		}
	}
	return text, legend
}

// Verdict returns a move and its verdict as a headline in the verdict's colour: "6.Nxe5?? Blunder".
func Verdict(p *rules.Position, m rules.Move, verdict string, t *theme.Theme) string {
	move := p.LineSAN(m) + Sign(verdict)
	if verdict == "" {
		return t.Title.Render(move)
	}
	return t.Verdict(verdict).Bold(true).Render(move + " " + review.Verdict(verdict).Title())
}

var bases = map[review.Basis]string{
	review.HungPiece: "hangs a piece", review.CostsMaterial: "costs material", review.AllowedMate: "allows mate", review.MissedMate: "misses a mate",
	review.SlowerWin: "a slower win", review.LongerDefence: "already lost",
}

// Evidence writes what bears out the verdict on a move: a side's win chance before it and after it, under a
// label, or else the exact results, or what the verdict rests on instead.
func Evidence(m review.Move, side rules.Color, label string, t *theme.Theme) string {
	if m.Basis != "" {
		return bases[m.Basis]
	}
	if m.IsExact() {
		before, after := coach.Results(m, side)
		if before == after {
			return map[string]string{"win": side.String() + " wins", "draw": "A draw", "loss": side.Other().String() + " wins"}[after]
		}
		return fmt.Sprintf("%s: %s %s %s", side, before, t.Arrow, after)
	}
	before, after := Chances(m, side)
	return label + Swing(before, after, t)
}

// Swing writes a win chance, from 0 to 1, before a move and after it: "52% → 31%".
func Swing(before, after float64, t *theme.Theme) string {
	return fmt.Sprintf("%s %s %s", chart.Percent(before), t.Arrow, chart.Percent(after))
}
