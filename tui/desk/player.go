package desk

import (
	"fmt"
	"strings"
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
	Position *rules.Position // gives the pieces taken and whose turn it is; nil for neither
	Note     string          // such as "thinking"; it may be styled
	Over     bool            // the game has ended, so it is nobody's turn
	Timed    bool
	Clock    time.Duration // the time left, if Timed
}

// LowTime is when a clock turns red and shows tenths of a second.
const LowTime = 10 * time.Second

// Clock writes the time left as a chess clock does: 1:05:00, 4:07, 0:09.4.
func Clock(left time.Duration) string {
	left = max(left, 0)
	seconds := int(left / time.Second)
	switch {
	case left < LowTime:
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
	toMove := p.Position != nil && p.Position.Turn() == side && !p.Over
	pointer, rating, captured, right := "   ", "", "", " "+p.Note
	if toMove {
		pointer = " " + t.Accent.Render(t.Pointer) + " "
	}
	if p.Rating > 0 {
		rating = t.Muted.Render(fmt.Sprint(" ", p.Rating))
	}
	if p.Timed {
		style := t.Muted.Padding(0, 1)
		switch {
		case p.Clock < LowTime:
			style = t.Bad.Bold(true).Reverse(toMove).Padding(0, 1)
		case toMove:
			style = t.Badge
		}
		right += " " + style.Render(Clock(p.Clock))
	}
	const longestName = 16
	name := screen.Clean(p.Name)
	left := pointer + t.Title.Render(t.Cell(name, min(lipgloss.Width(name), longestName))) + rating
	if p.Position != nil {
		pieces, lead := board.Captured(p.Position, side, t, l.frame.Pieces.Set)
		// Where there is no room for both, the lead says more than the pieces do.
		captured = "  " + pieces + " " + lead
		if lipgloss.Width(left+captured+right) > l.Board.Dx() {
			captured = "  " + lead
		}
	}
	return screen.Spread(t, strings.TrimRight(left+captured, " "), right, l.Board.Dx())
}
