package analyse

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
)

// point takes the wheel, the right button on the board, and clicks on the panel.
func (s *Screen) point(msg tea.MouseMsg) (cmd tea.Cmd, taken bool) {
	m, layout := msg.Mouse(), s.layout()
	square := layout.SquareAt(m.X, m.Y)
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		if by := screen.Wheel(msg); by != 0 {
			return s.step(by), true
		}
	case tea.MouseClickMsg:
		s.drawFrom = rules.NoSquare
		if m.Button == tea.MouseRight && !s.entry.Busy() {
			s.drawFrom = square
		}
		if at := image.Pt(m.X, m.Y); at.In(layout.Panel) {
			return s.click(at), true
		}
	case tea.MouseReleaseMsg:
		if s.drawFrom != rules.NoSquare && square != rules.NoSquare {
			d := pgn.Drawing{Color: drawingColor(m.Mod), From: s.drawFrom, To: square}
			s.document.Annotate(s.node, pgn.ToggleDrawing(s.node.Comment, d))
		}
		s.drawFrom = rules.NoSquare
	}
	return nil, false
}

// drawingColor follows Lichess, with ctrl for shift, which terminals keep for selecting text.
func drawingColor(held tea.KeyMod) byte {
	switch ctrl, alt := held.Contains(tea.ModCtrl) || held.Contains(tea.ModShift), held.Contains(tea.ModAlt); {
	case ctrl && alt:
		return 'Y'
	case ctrl:
		return 'R'
	case alt:
		return 'B'
	}
	return 'G'
}

func (s *Screen) click(at image.Point) tea.Cmd {
	parts, a := s.arrange(), &s.advice
	lines, moves, peers := desk.Inside(parts.engine), desk.Inside(parts.moves), desk.Inside(parts.peers)
	if a.page == peersPage {
		peers = desk.Inside(parts.page)
	}
	switch {
	case at.In(lines) && at.Y-lines.Min.Y < len(a.lines):
		line := a.lines[at.Y-lines.Min.Y]
		return s.play(line.Moves[:movesUpTo(s.node.Position, line.Moves, at.X-lines.Min.X-scoreWidth)]...)
	case at.In(moves):
		return s.goTo(s.list.At(s.document.Tree, s.node, at.X-moves.Min.X, at.Y-moves.Min.Y, moves.Dx(), moves.Dy()))
	case at.In(peers) && at.Y-peers.Min.Y < len(a.coached.study.Candidates):
		if chosen, isChosen := a.candidate(); isChosen && a.chosen == at.Y-peers.Min.Y {
			return s.play(chosen.Move)
		}
		a.page, a.chosen = peersPage, at.Y-peers.Min.Y
	case at.In(parts.page) && at.Y == parts.page.Min.Y:
		a.page = pageAt(at.X - parts.page.Min.X)
	}
	return nil
}
