package desk

import (
	"fmt"
	"time"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/screen"
)

// Player is the line at one side of the board. The zero Player is a blank line.
type Player struct {
	Name     string
	Rating   int             // 0 if unknown
	Position *rules.Position // gives the men taken and whose turn it is; nil for neither
	Note     string          // such as "thinking"; it may be styled
	Timed    bool
	Clock    time.Duration // the time left, if Timed
}

// lowTime is when a clock turns red and shows tenths of a second.
const lowTime = 10 * time.Second

// Clock writes the time left as a chess clock does: 1:05:00, 4:07, 0:09.4.
func Clock(left time.Duration) string {
	left = max(left, 0)
	seconds := int(left / time.Second)
	switch {
	case left < lowTime:
		return fmt.Sprintf("0:%02d.%d", seconds, left%time.Second/(time.Second/10))
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

func (l Layout) playerLine(p Player, side rules.Color) string {
	if p.Name == "" {
		return ""
	}
	t := l.frame.Theme
	toMove := p.Position != nil && p.Position.Turn() == side
	pointer, details, right := "   ", "", p.Note
	if toMove {
		pointer = " " + t.Accent.Render(t.Pointer) + " "
	}
	if p.Rating > 0 {
		details = t.Muted.Render(fmt.Sprint(" ", p.Rating))
	}
	if p.Position != nil {
		details += "  " + board.Captured(p.Position, side, t, l.frame.Pieces)
	}
	if p.Timed {
		style := t.Muted.Padding(0, 1)
		switch {
		case p.Clock < lowTime:
			style = t.Bad.Bold(true).Reverse(toMove).Padding(0, 1)
		case toMove:
			style = t.Badge
		}
		right += " " + style.Render(Clock(p.Clock))
	}
	const shortestName = 8
	name := screen.Clean(p.Name)
	room := max(l.Board.Dx()-lipgloss.Width(pointer+details+right), shortestName)
	return screen.Spread(t, pointer+t.Title.Render(t.Cell(name, min(lipgloss.Width(name), room)))+details, right, l.Board.Dx())
}
