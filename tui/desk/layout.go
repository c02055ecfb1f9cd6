// Package desk is what every screen with a board shares: the board beside a panel, the entry of
// moves, the move list, the coach's panel and the player of a line.
//
//	func (s *Screen) Update(msg tea.Msg) tea.Cmd {
//		if cmd, taken := s.line.Update(s.frame, msg); taken {
//			return cmd
//		}
//		// The screen's own keys and replies come here.
//		if move, made := s.entry.Update(msg, s.position, desk.Arrange(s.frame, s.flipped)); made { ... }
//	}
//
//	func (s *Screen) View() string {
//		l := desk.Arrange(s.frame, s.flipped)
//		view := s.entry.Decorate(board.Show(s.position), s.position)
//		return l.Render(desk.Scene{Board: view, Panel: panel(l.Panel.Dx(), l.Panel.Dy()), Prompt: s.entry.Prompt(l)})
//	}
package desk

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/screen"
)

// The panel's width, by eye: the least that a sentence of the coach reads well in, and the most.
const (
	narrowestPanel = 35
	widestPanel    = 72
)

// Layout divides a frame between the board, a player's line above it and below it, the panel to
// its right and the prompt under both. Rectangles are in the frame's coordinates, as the mouse is.
type Layout struct {
	Board, Panel, Prompt image.Rectangle // at 80x24 the panel is 35 by 21
	Flipped              bool            // Black is at the bottom

	frame   *screen.Frame
	squares board.Layout
}

// Arrange returns the layout with the largest board that leaves room for the panel. It is cheap:
// call it whenever it is needed.
func Arrange(f *screen.Frame, flipped bool) Layout {
	const playerRows, promptRows, leastGap = 2, 1, 2
	squares := board.Fit(f.Width-leastGap-narrowestPanel, f.Height-playerRows-promptRows, f.Pieces)
	spare := f.Width - squares.Width - narrowestPanel
	gap := min(max(spare/4, leastGap), 4)
	panelWidth := min(narrowestPanel+spare-gap-min(spare-gap, 1), widestPanel)
	width := squares.Width + gap + panelWidth
	// The panel is as tall as the board and its players, and takes a row more if one is free.
	panelHeight := min(squares.Height+playerRows+1, f.Height-promptRows)
	corner := image.Pt((f.Width-width)/2, (f.Height-panelHeight-promptRows)/2)
	return Layout{
		Board:   image.Rect(0, 1, squares.Width, 1+squares.Height).Add(corner),
		Panel:   image.Rect(squares.Width+gap, 0, width, panelHeight).Add(corner),
		Prompt:  image.Rect(1, panelHeight, width, panelHeight+promptRows).Add(corner),
		Flipped: flipped, frame: f, squares: squares,
	}
}

// SquareAt returns the square at a cell of the frame, or NoSquare.
func (l Layout) SquareAt(x, y int) rules.Square {
	return l.squares.SquareAt(x-l.Board.Min.X, y-l.Board.Min.Y, l.Flipped)
}

// RoomForLegend reports whether a row is free under the board's lower player.
func (l Layout) RoomForLegend() bool { return l.Board.Max.Y+1 < l.Panel.Max.Y }

// Scene is what a Layout shows.
type Scene struct {
	Board   board.View // its Flipped is set by the layout
	Players [2]Player  // by colour
	Panel   string     // clipped to the layout's Panel
	Prompt  string     // one line
	Legend  bool       // explain the board's marks under it, if the layout has RoomForLegend
}

// Render draws a scene in the frame.
func (l Layout) Render(s Scene) string {
	t := l.frame.Theme
	s.Board.Flipped = l.Flipped
	top := rules.Black
	if l.Flipped {
		top = rules.White
	}
	left := strings.Join([]string{
		l.playerLine(s.Players[top], top), l.squares.Render(s.Board, t), l.playerLine(s.Players[top.Other()], top.Other()),
	}, "\n")
	if s.Legend {
		left += "\n   " + strings.Join(board.Legend(s.Board, t), "  ")
	}
	both := lipgloss.JoinHorizontal(lipgloss.Top,
		screen.Fit(t, left, l.Panel.Min.X-l.Board.Min.X, l.Panel.Dy()), screen.Fit(t, s.Panel, l.Panel.Dx(), l.Panel.Dy()))
	margin := strings.Repeat(" ", l.Board.Min.X)
	return strings.Repeat("\n", l.Panel.Min.Y) + margin +
		strings.ReplaceAll(both+"\n "+t.Cell(s.Prompt, l.Prompt.Dx()), "\n", "\n"+margin)
}
