package handout

import (
	"math"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// diagram is the position before an error, in units of a square.
type diagram struct {
	Label  string
	Pieces []pieceAt
	Arrows []arrow
	Files  []string // from left to right
	Ranks  []string // from top to bottom
}

type pieceAt struct {
	X, Y       int
	Kind, Side string
}

type arrow struct {
	X1, Y1, X2, Y2 float64
	Class          string
}

func newDiagram(m review.Move, viewer rules.Color) *diagram {
	place := func(s rules.Square) (x, y int) {
		if viewer == rules.Black {
			return 7 - s.File(), s.Rank()
		}
		return s.File(), 7 - s.Rank()
	}
	d := &diagram{Label: m.Mover().String() + " to move: " + m.Position.FEN(), Files: make([]string, 8), Ranks: make([]string, 8)}
	for s := range rules.Square(64) {
		x, y := place(s)
		d.Files[x], d.Ranks[y] = s.String()[:1], s.String()[1:]
		if piece := m.Position.At(s); piece != rules.NoPiece {
			d.Pieces = append(d.Pieces, pieceAt{x, y, piece.Kind().String(), piece.Color().String()})
		}
	}
	for i, move := range [...]rules.Move{m.Move, m.Best.First()} {
		const centre, head = 0.5, 0.3
		x1, y1 := place(move.From)
		x2, y2 := place(move.To)
		dx, dy := float64(x2-x1), float64(y2-y1)
		reach := 1 - head/math.Hypot(dx, dy)
		x, y := float64(x1)+centre, float64(y1)+centre
		d.Arrows = append(d.Arrows, arrow{x, y, x + reach*dx, y + reach*dy, [...]string{"played", "better"}[i]})
	}
	return d
}
