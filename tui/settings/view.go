package settings

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
)

// aboutHeight holds the longest that is said about a row, in the narrowest panel.
const aboutHeight = 7

// preview is the Italian Game with a knight's raid, which shows every kind of piece and a mark or two.
var preview = sync.OnceValue(func() board.View {
	p, _ := rules.Start().PlayText("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5")
	v, f7 := board.Show(p), rules.ParseSquare("f7")
	v.Marks = []board.Mark{{Square: f7, Kind: board.Attack}}
	v.Arrows = []board.Arrow{{From: rules.ParseSquare("c4"), To: f7, Kind: board.Attack}}
	return v
})

// line is a line of the list: a section's heading, or else a row.
type line struct {
	heading string
	row     int
}

// lines returns the lines in sight, scrolled to the current row.
func (s *Screen) lines(l desk.Layout) []line {
	var lines []line
	row, current := 0, 0
	for _, section := range sections {
		lines = append(lines, line{heading: section.name})
		for range section.rows {
			if row == s.current {
				current = len(lines)
			}
			lines = append(lines, line{row: row})
			row++
		}
	}
	room := min(l.Panel.Dy()-aboutHeight-theme.PanelFrameHeight, len(lines))
	first := min(max(current-room/2, 0), len(lines)-room)
	return lines[first : first+room]
}

// View implements screen.Screen.
func (s *Screen) View() string {
	t, l := s.frame.Theme, desk.Arrange(s.frame, false)
	width := l.Panel.Dx()
	var list []string
	for _, line := range s.lines(l) {
		list = append(list, s.drawLine(line, width-theme.PanelFrameWidth))
	}
	current := s.rows[s.current]
	title := "Settings " + t.Faint.Render(fmt.Sprintf("%d/%d", s.current+1, len(s.rows)))
	scene := desk.Scene{Board: preview(), Panel: t.Panel(title, strings.Join(list, "\n"), width, len(list)+theme.PanelFrameHeight) +
		"\n" + desk.Coach{Title: current.name, Text: current.about}.Render(width, aboutHeight, t)}
	if s.field != nil {
		scene.Prompt = screen.FieldView(t, *s.field, l.Prompt.Dx())
	}
	return l.Render(scene)
}

func (s *Screen) drawLine(l line, width int) string {
	t := s.frame.Theme
	if l.heading != "" {
		return t.Muted.Render(l.heading+" ") + t.Border.Render(strings.Repeat(t.Rule, max(width-len(l.heading)-1, 0)))
	}
	r := s.rows[l.row]
	value := cmp.Or(screen.Clean(r.value(s.shown)), "not set")
	value = t.Cell(value, min(lipgloss.Width(value), width-lipgloss.Width(r.name)-4))
	if l.row != s.current {
		return screen.Spread(t, "  "+r.name, t.Accent.Render(value)+" ", width)
	}
	return t.Selected.Render(screen.Spread(t, t.Pointer+" "+r.name, value+" ", width))
}
