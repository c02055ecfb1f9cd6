package desk

import (
	"fmt"
	"image"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/chart"
	"kibitz/tui/theme"
)

// Inside returns the body of a framed panel.
func Inside(panel image.Rectangle) image.Rectangle {
	margin := image.Pt(theme.PanelFrameWidth/2, theme.PanelFrameHeight/2)
	return image.Rectangle{Min: panel.Min.Add(margin), Max: panel.Max.Sub(margin)}
}

// VerdictOf returns the name under which a judged move is shown.
func VerdictOf(m review.Move) string {
	if m.Praise {
		return Great
	}
	return string(m.Verdict)
}

// WhiteScore returns the engine's score of a judged move, from White's side.
func WhiteScore(m review.Move) uci.Score {
	if m.Mover() == rules.Black {
		return m.Played.Score.Negated()
	}
	return m.Played.Score
}

// Panel draws the list in a frame of exactly a size, or nothing if there is no room for a row of it.
func (l MoveList) Panel(width, height int, t *theme.Theme) string {
	if height <= theme.PanelFrameHeight {
		return ""
	}
	return t.Panel("Moves", l.Render(width-theme.PanelFrameWidth, height-theme.PanelFrameHeight, t), width, height)
}

const peerRows = 4

// PeersHeight is the height of the panel that Peers draws.
const PeersHeight = peerRows + theme.PanelFrameHeight

// Peers charts what the mover's peers choose, with the move played and the best one among them. The rating is
// theirs as the student knows it.
func Peers(m review.Move, rating, width int, t *theme.Theme) string {
	var bars []chart.Bar
	wanted := 2 // of the played and the best move, those not yet charted
	if m.Move == m.Best.First() {
		wanted = 1
	}
	for _, c := range m.Peers {
		bar := chart.Bar{Label: t.Cell(m.Position.SAN(c.Move), len("exd8=Q")), Share: c.Probability, Style: t.Faint}
		var note string
		switch {
		case c.Move == m.Move:
			bar.Style, note, wanted = t.Verdict(VerdictOf(m)), "played", wanted-1
		case c.Move == m.Best.First():
			bar.Style, note, wanted = t.Good, "best", wanted-1
		case len(bars)+wanted >= peerRows:
			continue
		}
		bar.Note = fmt.Sprintf("%4s ", chart.Percent(c.Probability)) + bar.Style.Render(fmt.Sprintf("%-6s", note))
		bars = append(bars, bar)
	}
	return t.Panel(fmt.Sprint("Players at ", rating), chart.Bars(bars, width-theme.PanelFrameWidth, t), width, PeersHeight)
}
