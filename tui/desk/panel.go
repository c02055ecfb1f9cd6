package desk

import (
	"fmt"
	"image"
	"strings"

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

// Take cuts at most a height off the top of what is left of a panel, and returns it.
func Take(rest *image.Rectangle, height int) image.Rectangle {
	part := *rest
	part.Max.Y = min(part.Min.Y+height, part.Max.Y)
	rest.Min.Y = part.Max.Y
	return part
}

// ListOf returns the list of the judged moves that led to a position.
func ListOf(last *rules.Position, moves []review.Move, current int) MoveList {
	list := MoveList{Game: last, Current: current}
	for _, m := range moves {
		list.Verdicts = append(list.Verdicts, VerdictOf(m))
	}
	return list
}

// VerdictOf returns the name under which a judged move is shown.
func VerdictOf(m review.Move) string {
	if m.Praise != "" {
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

// Panel draws the list in a frame of exactly a size, or as a ribbon if there is no room for a frame.
func (l MoveList) Panel(width, height int, t *theme.Theme) string {
	switch {
	case height <= 0:
		return ""
	case height <= theme.PanelFrameHeight:
		return strings.Repeat(" ", theme.PanelFrameWidth/2) + l.Ribbon(width-theme.PanelFrameWidth, t)
	}
	return t.Panel("Moves", l.Render(width-theme.PanelFrameWidth, height-theme.PanelFrameHeight, t), width, height)
}

// PanelAt returns the Current that shows the move at a cell of a Panel, and whether a move is there.
func (l MoveList) PanelAt(at image.Point, panel image.Rectangle, t *theme.Theme) (current int, found bool) {
	body := Inside(panel)
	if panel.Dy() > theme.PanelFrameHeight {
		return l.At(at.X-body.Min.X, at.Y-body.Min.Y, body.Dx(), body.Dy())
	}
	if !at.In(panel) {
		return 0, false
	}
	return l.RibbonAt(at.X-body.Min.X, body.Dx(), t)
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
		share := chart.Percent(c.Probability)
		if share == "0%" {
			share = "<1%"
		}
		bar.Note = fmt.Sprintf("%4s ", share) + bar.Style.Render(fmt.Sprintf("%-6s", note))
		bars = append(bars, bar)
	}
	title := "What peers play"
	if m.Rating > 0 {
		title = fmt.Sprint("Players at ", rating)
	}
	return t.Panel(title, chart.Bars(bars, width-theme.PanelFrameWidth, t), width, PeersHeight)
}
