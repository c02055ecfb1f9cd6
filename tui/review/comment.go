package review

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/theme"
)

// coachHeight holds most remarks in the narrowest panel, so that the panel seldom changes size.
const coachHeight = 11

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func paragraphs(parts ...string) string { return joined("\n\n", parts...) }

// headline returns a move's verdict, over what it did to the win chance.
func (s *Screen) headline(m review.Move) string {
	t := s.frame.Theme
	verdict := desk.Verdict(m.Position, m.Move, verdictOf(m), t)
	if m.Verdict == "" {
		return verdict
	}
	var score string
	if s.tutor.Settings().Centipawns {
		white := m.Played.Score
		if m.Mover() == rules.Black {
			white = white.Negated()
		}
		score = white.String()
	}
	before, after := s.game.chances(m)
	whose := "White "
	if _, own := s.game.Game.Student.Color(); own {
		whose = "You "
	}
	return verdict + "\n" + t.Muted.Render(whose+joined(" "+t.Separator+" ", desk.Swing(before, after, t), score, swingOf(m)))
}

// secondThought says that the deep verdict is not the one given during the game.
func secondThought(m review.Move, t *theme.Theme) string {
	if m.Live == "" || m.Live == m.Verdict || !m.Live.IsError() && !m.Verdict.IsError() {
		return ""
	}
	return t.Warning.Render(fmt.Sprintf("Called %q during the game; a deeper look says %q.", m.Live, m.Verdict))
}

// alternatives lists the moves that would have done instead of an error, with the points that each loses.
func alternatives(m review.Move, t *theme.Theme) string {
	var names []string
	for i, a := range m.Sound {
		name := t.Good.Render(m.Position.SAN(a.Line.First()))
		switch {
		case i == 0 && m.EngineMove():
			name += t.Muted.Render(" (engine move)")
		case a.Loss >= 1:
			name += t.Muted.Render(fmt.Sprintf(" (-%.0f%%)", a.Loss))
		}
		names = append(names, name)
	}
	if len(names) == 0 || len(names) == 1 && !m.EngineMove() { // the remark names the best
		return ""
	}
	return t.Muted.Render("Sound: ") + strings.Join(names, ", ")
}

// seconds writes the time spent on a move.
func seconds(d time.Duration) string {
	if d < time.Minute {
		return d.Round(time.Second).String()
	}
	return desk.Clock(d)
}

// peerRows is how many of the peers' moves are charted.
const peerRows = 4

// peersPanel charts what players at the mover's rating choose, with the move played and the best one among them.
func (s *Screen) peersPanel(m review.Move, width int) string {
	t := s.frame.Theme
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
			bar.Style, note, wanted = t.Verdict(verdictOf(m)), "played", wanted-1
		case c.Move == m.Best.First():
			bar.Style, note, wanted = t.Good, "best", wanted-1
		case len(bars)+wanted >= peerRows:
			continue
		}
		bar.Note = fmt.Sprintf("%4s ", chart.Percent(c.Probability)) + bar.Style.Render(fmt.Sprintf("%-6s", note))
		bars = append(bars, bar)
	}
	title := "What peers play"
	if m.Rating > 0 {
		title = fmt.Sprint("Players at ", s.tutor.Shown(m.Rating))
	}
	return t.Panel(title, chart.Bars(bars, width-theme.PanelFrameWidth, t), width, peerRows+theme.PanelFrameHeight)
}

// movesPanel returns a move list in a panel, or nothing if there is no room for a row of it.
func movesPanel(moves desk.MoveList, width, height int, t *theme.Theme) string {
	if height <= theme.PanelFrameHeight {
		return ""
	}
	return t.Panel("Moves", moves.Render(width-theme.PanelFrameWidth, height-theme.PanelFrameHeight, t), width, height)
}

// coachOverMoves fills a panel with the coach and, in the room that is left, a move list.
func coachOverMoves(c desk.Coach, moves desk.MoveList, l desk.Layout, t *theme.Theme) string {
	width := l.Panel.Dx()
	height := min(max(c.Height(width, t), coachHeight), l.Panel.Dy())
	return c.Render(width, height, t) + "\n" + movesPanel(moves, width, l.Panel.Dy()-height, t)
}
