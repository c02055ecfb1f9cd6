package desk

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/theme"
)

// Great is the name under which a move that earns praise is shown, in place of its verdict.
const Great = "great"

// Sign returns what annotators write after a move with a verdict, such as "??"; for most, nothing.
func Sign(verdict string) string {
	if verdict == Great {
		return "!"
	}
	return review.Verdict(verdict).Symbol()
}

// Notation tells a beginner how to read moves, for a screen's help.
const Notation = "A move names the piece (K king, Q queen, R rook, B bishop, N knight, no letter for a pawn) and the square " +
	"it goes to: Nf3, e4. x takes, + is check, # is mate and O-O castles. 3.Nf3 is White's third move, and 3...Nf6 Black's."

// MoveList is a game's moves in numbered rows, in as many columns as fit, scrolled to the current one.
type MoveList struct {
	Game     *rules.Position // its last position
	Verdicts []string        // by move from the game's first; "" or absent where there is none to show
	Current  int             // the number of moves played in the position on the board

	Unplayed []string       // moves that are written after the game's, the first of which cannot be played
	Noted    map[int]string // the student's notes, by move
}

// The columns of a row: "123. " and two moves as long as "exd8=Q+??".
const (
	numberWidth = 4
	moveWidth   = 10
	rowWidth    = numberWidth + 2*moveWidth
)

// page is the part of a move list that is in sight.
type page struct {
	positions         []*rules.Position
	moves             int
	skipped           int // 1 if Black moves first
	firstRow, columns int
	height            int
}

func (l MoveList) page(width, height int) page {
	p := page{positions: l.Game.History(), columns: max(width/rowWidth, 1), height: height}
	p.skipped = int(p.positions[0].Turn())
	p.moves = len(p.positions) - 1 + len(l.Unplayed)
	rows, room := (p.moves+1+p.skipped)/2, p.columns*height
	current := (l.Current - 1 + p.skipped) / 2
	p.firstRow = max(min(current-room/2, rows-room), 0)
	return p
}

// moveIn returns the index of the move in one half of a row in sight, and whether there is one.
func (p page) moveIn(column, y, half int) (int, bool) {
	i := 2*(p.firstRow+column*p.height+y) + half - p.skipped
	return i, i >= 0 && i < p.moves
}

// Render draws the list in at most a width and exactly a height.
func (l MoveList) Render(width, height int, t *theme.Theme) string {
	p := l.page(width, height)
	lines := make([]string, max(height, 0))
	for y := range lines {
		for column := range p.columns {
			white, hasWhite := p.moveIn(column, y, 0)
			black, hasBlack := p.moveIn(column, y, 1)
			if !hasWhite && !hasBlack {
				break
			}
			number := (p.positions[0].Ply()+max(white, 0))/2 + 1
			lines[y] += t.Faint.Render(fmt.Sprintf("%*d.", numberWidth-1, number))
			if hasWhite {
				lines[y] += l.move(p, white, t)
			} else {
				lines[y] += t.Cell(t.Faint.Render(" ..."), moveWidth)
			}
			if hasBlack {
				lines[y] += l.move(p, black, t)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (l MoveList) move(p page, i int, t *theme.Theme) string {
	text, style := l.annotated(p.positions, i, t)
	return t.Cell(style.Render(fmt.Sprintf("%.*s", moveWidth, " "+text+" ")), moveWidth)
}

// annotated returns a move with its sign, and the style of its verdict.
func (l MoveList) annotated(positions []*rules.Position, i int, t *theme.Theme) (string, lipgloss.Style) {
	var text string
	style := t.Text
	switch unplayed := i - (len(positions) - 1); {
	case unplayed == 0:
		text, style = l.Unplayed[0], t.Bad.Bold(true).Underline(true)
	case unplayed > 0:
		text, style = l.Unplayed[unplayed], t.Muted
	default:
		text = positions[i].SAN(positions[i+1].LastMove())
	}
	if i < len(l.Verdicts) && Sign(l.Verdicts[i]) != "" {
		text, style = text+Sign(l.Verdicts[i]), t.Verdict(l.Verdicts[i])
	}
	if l.Noted[i] != "" {
		text += t.Bullet
	}
	if i == l.Current-1 {
		style = style.Inherit(t.Selected)
	}
	return text, style
}

// At returns the Current that shows the move at a cell of the list, and whether a move is there.
func (l MoveList) At(x, y, width, height int) (current int, found bool) {
	p := l.page(width, height)
	if x < 0 || x >= p.columns*rowWidth || y < 0 || y >= height {
		return 0, false
	}
	i, found := p.moveIn(x/rowWidth, y, max(x%rowWidth-numberWidth, 0)/moveWidth)
	return i + 1, found
}
