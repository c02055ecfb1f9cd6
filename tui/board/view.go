// Package board draws a chessboard as text: with block sprites, Unicode glyphs or letters, at the
// largest size that fits, and with the marks and arrows of the coach.
//
// Fit chooses a Layout, which renders a View and maps a click back to a square. On a terminal with
// colour and Unicode the board is painted in quarter-cell pixels; on any other it is typed, and
// characters say all that colour would.
package board

import "kibitz/engine/rules"

// View is what a board shows. The zero View is an empty board from White's side.
type View struct {
	Board   [64]rules.Piece
	Flipped bool // Black is at the bottom

	LastMove rules.Squares // both of its squares
	Check    rules.Squares // the king in check
	Selected rules.Squares
	Cursor   rules.Squares
	Targets  rules.Squares // where the selected piece can go

	Marks  []Mark
	Arrows []Arrow
}

// Mark draws attention to a square. Of several on one square, the last shows.
type Mark struct {
	Square rules.Square
	Kind   Kind
}

// Arrow points from one square to another.
type Arrow struct {
	From, To rules.Square
	Kind     Kind
}

// Show returns the view of a position, with its last move and any check.
func Show(p *rules.Position) View {
	v := View{Board: p.Setup().Board}
	if m := p.LastMove(); !m.IsZero() {
		v.LastMove = m.From.Set() | m.To.Set()
	}
	if p.InCheck() {
		v.Check = p.King(p.Turn()).Set()
	}
	return v
}

// markOn returns the kind of mark that a square shows, if any. Check counts as one.
func (v *View) markOn(s rules.Square) (kind Kind, marked bool) {
	if v.Check.Has(s) {
		return Check, true
	}
	for _, m := range v.Marks {
		if m.Square == s {
			kind, marked = m.Kind, true
		}
	}
	return kind, marked
}

// eachArrow visits the arrows that join two squares.
func (v *View) eachArrow(visit func(Arrow)) {
	for _, a := range v.Arrows {
		if (a.From.Set() | a.To.Set()).Count() == 2 {
			visit(a)
		}
	}
}
