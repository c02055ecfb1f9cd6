package screen

import (
	"math"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// allTheWay is more rows than any list has, and safe to add to a cursor.
const allTheWay = math.MaxInt32 / 2

// Travel returns the rows that a key moves a list's cursor down by, given the rows of a page, or 0 for any
// other key. The first and last keys overshoot, so keep the cursor [Within] the list.
func Travel(msg tea.KeyPressMsg, page int) int {
	switch {
	case key.Matches(msg, Keys.Up):
		return -1
	case key.Matches(msg, Keys.Down):
		return 1
	case key.Matches(msg, Keys.PageUp):
		return -page
	case key.Matches(msg, Keys.PageDown):
		return page
	case key.Matches(msg, Keys.First):
		return -allTheWay
	case key.Matches(msg, Keys.Last):
		return allTheWay
	}
	return 0
}

// Within returns the nearest row that a list of so many has, or 0 if it is empty.
func Within(row, rows int) int { return max(min(row, rows-1), 0) }
