package home

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
)

// View implements screen.Screen.
func (s *Screen) View() string {
	t, p := s.frame.Theme, s.page()
	item, link, about := s.item, -1, screen.Doors()[s.item].About
	if !s.inMenu && len(p.links) > 0 {
		item, link, about = -1, min(s.link, len(p.links)-1), ""
	}
	height := p.area.Dy()
	columns := lipgloss.JoinHorizontal(lipgloss.Top,
		screen.Fit(t, s.drawMenu(item), menuWidth+gap, height),
		screen.Fit(t, s.drawCards(p, link), p.cardsWidth+min(gap, p.squares.Width), height),
		lipgloss.PlaceVertical(height, lipgloss.Center, p.squares.Render(s.boardView(), t)))
	return lipgloss.NewStyle().Margin(p.area.Min.Y, 0, 0, p.area.Min.X).Render(columns + "\n " + t.Muted.Render(about))
}

func (s *Screen) drawMenu(cursor int) string {
	t := s.frame.Theme
	lines := []string{"", " " + strings.ReplaceAll(screen.Logo(t), "\n", "\n "), ""}
	for i, door := range screen.Doors() {
		letter := t.Ellipsis
		if len(door.Places) == 1 {
			letter = door.Places[0].Key
		}
		line := screen.Spread(t, "   "+t.Title.Render(door.Name), t.Faint.Render(letter)+" ", menuWidth)
		if i == cursor {
			line = t.Selected.Render(screen.Spread(t, " "+t.Pointer+" "+door.Name, letter+" ", menuWidth))
		}
		lines = append(lines, "", line)
	}
	return strings.Join(lines, "\n")
}

func (s *Screen) drawCards(p page, cursor int) string {
	t, width := s.frame.Theme, p.cardsWidth-theme.PanelFrameWidth
	var panels []string
	for _, c := range p.cards {
		var lines []string
		for _, r := range c.rows {
			line := r.draw(t, width)
			if s.frame.Has(r.to) {
				if cursor == 0 {
					line = t.Selected.Render(t.Cell(ansi.Strip(line), width))
				}
				cursor--
			}
			lines = append(lines, line)
		}
		panels = append(panels, t.Panel(c.title, strings.Join(lines, "\n"), p.cardsWidth, len(lines)+theme.PanelFrameHeight))
	}
	column := strings.Join(panels, "\n")
	// The board is ornament enough, where there is one.
	if spare := p.area.Dy() - lipgloss.Height(column); p.squares.Width == 0 && spare >= board.ParadeHeight+2 {
		column += "\n" + lipgloss.Place(p.cardsWidth, spare, lipgloss.Center, lipgloss.Center, board.Parade(t))
	}
	return column
}

func (s *Screen) boardView() board.View {
	for _, c := range s.leading() {
		if c.position != nil {
			v := board.Show(c.position)
			v.Flipped = c.flipped
			return v
		}
	}
	return board.Show(rules.Start())
}
