package desk

import (
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/engine/rules"
	"kibitz/tui/theme"
)

// ribbon returns the words of the moves from an index on that fit on one line about the current move,
// and the index of the first. Each word ends in a space.
func (l MoveList) ribbon(from, width int, t *theme.Theme) (words []string, first int) {
	positions := l.Game.History()
	word := func(i int) string {
		text, style := l.annotated(positions, i, t)
		var number string
		if p := positions[i]; i == from || p.Turn() == rules.White {
			number = t.Faint.Render(p.NumberPrefix())
		}
		return number + style.Render(text) + " "
	}
	fits := func(word string) bool {
		if lipgloss.Width(word) > width {
			return false
		}
		width -= lipgloss.Width(word)
		return true
	}
	first = max(l.Current-1, from)
	for end, grew := first, true; grew; {
		grew = false
		if end < len(positions)-1 && fits(word(end)) {
			words, end, grew = append(words, word(end)), end+1, true
		}
		if first > from && fits(word(first-1)) {
			words, first, grew = append([]string{word(first - 1)}, words...), first-1, true
		}
	}
	return words, first
}

// Ribbon draws the moves about the current one on a single line, for where the list has no room.
func (l MoveList) Ribbon(width int, t *theme.Theme) string {
	words, _ := l.ribbon(0, width, t)
	return strings.Join(words, "")
}

// RibbonAt returns the Current that shows the move at a column of the ribbon, and whether a move is there.
func (l MoveList) RibbonAt(x, width int, t *theme.Theme) (current int, found bool) {
	words, first := l.ribbon(0, width, t)
	for i, word := range words {
		x -= lipgloss.Width(word)
		if x < 0 {
			return first + i + 1, true
		}
	}
	return 0, false
}
