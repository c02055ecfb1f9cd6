package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// prize is the exchange, on one square, that brings in most of a line's profit.
type prize struct {
	line       motif.Line
	ply, until int // the winner's first and last move in the exchange
	profit     int
}

// findPrize looks along a line. What is owed was lost just before it, and is set against taking back.
func findPrize(l motif.Line, owed int) prize {
	best := prize{line: l, profit: -rules.Queen.Value()}
	for ply := 0; ply < l.Len(); ply += 2 {
		if s := l.Step(ply); !s.Captures() && s.Promotion == rules.NoKind {
			continue
		}
		first, last := ply, ply
		if ply > 0 && retaken(l, ply-1) {
			first-- // the loser began it
		}
		for retaken(l, last) {
			last++
		}
		profit := l.Gain(last+1) - l.Gain(first)
		if ply == 0 && l.Step(0).To == l[0].LastMove().To {
			profit -= owed
		}
		if profit > best.profit {
			best = prize{l, ply, last &^ 1, profit}
		}
		ply = last &^ 1
	}
	return best
}

// victim returns the piece that is won, where it stood after so many plies.
func (p prize) victim(plies int) motif.Piece {
	taken := p.line.Step(p.ply).Taken()
	if taken.IsZero() || plies > p.ply {
		return motif.Piece{}
	}
	return motif.PieceAt(p.line[plies], whereWas(p.line, taken.Square, plies, p.ply))
}

// takenBy reports whether the piece that moves at an earlier ply goes on to take the victim.
func (p prize) takenBy(ply int) bool {
	return ply < p.ply && whereWas(p.line, p.line.Step(p.ply).From, ply+1, p.ply) == p.line.Step(ply).To
}

// offered reports whether the loser, under no threat, gives the prize away with a capture of its own.
func (p prize) offered() bool {
	if p.ply == 0 || !retaken(p.line, p.ply-1) {
		return false
	}
	s := p.line.Step(p.ply - 1)
	return s.Captures() && s.To != p.line.Step(p.ply-2).To && !s.Before.InCheck() && !motif.EnPrise(s.Before, s.From)
}
