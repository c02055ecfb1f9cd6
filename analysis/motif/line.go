package motif

import (
	"slices"

	"kibitz/engine/rules"
)

// Line is a run of legal moves, held as the positions that it passes through. Plies count its moves
// from 0, so the side that starts it moves at the even ones.
type Line []*rules.Position

// NewLine plays moves from a position, and stops before the first illegal one.
func NewLine(from *rules.Position, moves []rules.Move) Line {
	l := append(make(Line, 0, len(moves)+1), from)
	for _, m := range moves {
		if !from.Legal(m) {
			break
		}
		from = from.Play(m)
		l = append(l, from)
	}
	return l
}

// Len returns the number of moves.
func (l Line) Len() int { return len(l) - 1 }

// Cut returns the line's first moves, or all of it if it is shorter.
func (l Line) Cut(plies int) Line { return l[:min(plies+1, len(l))] }

// End returns the position that the line reaches.
func (l Line) End() *rules.Position { return l[l.Len()] }

// Moves returns the line's moves.
func (l Line) Moves() []rules.Move {
	var moves []rules.Move
	for ply := range l.Len() {
		moves = append(moves, l[ply+1].LastMove())
	}
	return moves
}

// Gain returns the material, in pawns, that the side starting the line has won after so many plies.
func (l Line) Gain(plies int) int {
	return Balance(l[plies], l[0].Turn()) - Balance(l[0], l[0].Turn())
}

// Step is a move with the positions on either side of it.
type Step struct {
	rules.Move
	Before, After *rules.Position
}

// Step returns the move at a ply, which must be in the line.
func (l Line) Step(ply int) Step { return Step{l[ply+1].LastMove(), l[ply], l[ply+1]} }

// LastStep returns the move that led to a position, if one is known.
func LastStep(p *rules.Position) (Step, bool) {
	return Step{p.LastMove(), p.Previous(), p}, p.Previous() != nil
}

// Side returns who makes the move.
func (s Step) Side() rules.Color { return s.Before.Turn() }

// Mover returns the piece that moves, on the square that it leaves.
func (s Step) Mover() Piece { return PieceAt(s.Before, s.From) }

// Moved returns the piece that has moved, on the square that it reaches.
func (s Step) Moved() Piece { return PieceAt(s.After, s.To) }

// Taken returns the piece that the move captures, or the zero Piece.
func (s Step) Taken() Piece { return PieceAt(s.Before, s.Before.CapturedSquare(s.Move)) }

// Captures reports whether the move takes a piece.
func (s Step) Captures() bool { return s.Before.CapturedSquare(s.Move) != rules.NoSquare }

// Checks reports whether the move gives check.
func (s Step) Checks() bool { return s.After.InCheck() }

// EnemyKing returns the other side's king.
func (s Step) EnemyKing() Piece { return PieceAt(s.After, s.After.King(s.After.Turn())) }

// combination turns a test of three moves in a row, which set a motif up, answer it and cash it in,
// into a finder.
func combination(test func(setup, reply, payoff Step) (Motif, bool)) finder {
	return func(l Line, ply int) (Motif, bool) {
		if ply+2 >= l.Len() {
			return Motif{}, false
		}
		m, ok := test(l.Step(ply), l.Step(ply+1), l.Step(ply+2))
		m.Payoff = ply + 2
		return m, ok
	}
}

// isCalm reports whether no exchange or check is under way after so many plies.
func (l Line) isCalm(plies int) bool {
	if plies >= l.Len() {
		return true
	}
	s := l.Step(plies)
	return !s.Before.InCheck() && !s.Captures() && s.Promotion == rules.NoKind
}

// Settled cuts the line at the first calm point from so many plies on. A line that breaks off in the
// middle of an exchange gets the recaptures that pay.
func (l Line) Settled(plies int) Line {
	for !l.isCalm(plies) {
		plies++
	}
	if plies < l.Len() {
		return slices.Clip(l.Cut(plies))
	}
	l = slices.Clip(l)
	for l.Len() > 0 {
		last := l.Step(l.Len() - 1)
		back, profit := last.After.BestCapture(last.To)
		if profit <= 0 || !last.Captures() && last.Promotion == rules.NoKind {
			break
		}
		l = append(l, last.After.Play(back))
	}
	return l
}
