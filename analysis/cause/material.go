package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// MaterialSwing is the material that changes hands along a line, with like traded for like left out.
type MaterialSwing struct {
	Won, Given []rules.Kind // the most valuable first
	Promotes   bool         // the winning side makes a new piece
	Net        int          // in pawns
}

// swingAlong returns what a side takes and gives along a whole line.
func swingAlong(l motif.Line, side rules.Color) MaterialSwing {
	h := MaterialSwing{Net: lead(l, l.Len(), side)}
	var taken [rules.King]int
	for ply := range l.Len() {
		s := l.Step(ply)
		if s.Side() == side {
			taken[s.Taken().Kind()]++
			h.Promotes = h.Promotes || s.Promotion != rules.NoKind && !retaken(l, ply)
		} else {
			taken[s.Taken().Kind()]--
		}
		if s.Promotion != rules.NoKind && retaken(l, ply) { // only a pawn was lost there
			sign := map[bool]int{true: 1, false: -1}[s.Side() == side]
			taken[s.Promotion] += sign
			taken[rules.Pawn] -= sign
		}
	}
	for taken[rules.Knight]*taken[rules.Bishop] < 0 { // a knight for a bishop is a trade
		sign := max(min(taken[rules.Knight], 1), -1)
		taken[rules.Knight] -= sign
		taken[rules.Bishop] += sign
	}
	for k := rules.Queen; k >= rules.Pawn; k-- {
		h.Won = append(h.Won, slices.Repeat([]rules.Kind{k}, max(taken[k], 0))...)
		h.Given = append(h.Given, slices.Repeat([]rules.Kind{k}, max(-taken[k], 0))...)
	}
	return h
}

// lead returns what a side has gained after so many plies of a line.
func lead(l motif.Line, plies int, side rules.Color) int {
	if side == l[0].Turn() {
		return l.Gain(plies)
	}
	return -l.Gain(plies)
}

// retaken reports whether the piece that moves at a ply is taken by the next move.
func retaken(l motif.Line, ply int) bool {
	return ply+1 < l.Len() && l.Step(ply+1).To == l.Step(ply).To
}

// How much of a line is believed, in plies. Short searches wander in their tails, and a pawn won late
// in a line was rarely the point of its first move. Both were set by reading lines from real games.
const (
	horizon     = 9
	pawnHorizon = 6
)

// richestCapture returns the capture that wins most for the side to move, by counting alone, and what
// it wins. It is the zero Move if none wins anything.
func richestCapture(p *rules.Position) (richest rules.Move, most int) {
	for s := range p.Side(p.Turn().Other()).All() {
		if m, profit := p.BestCapture(s); profit > most {
			richest, most = m, profit
		}
	}
	return richest, most
}

// mateInOne returns a move that mates at once, or the zero Move. A nil position has none.
func mateInOne(p *rules.Position) rules.Move {
	if p == nil {
		return rules.Move{}
	}
	for m := range p.LegalMoves() {
		if after := p.Imagine(m); after.IsCheckmate() {
			return m
		}
	}
	return rules.Move{}
}

// whereWas returns the square, after so many plies, of the piece that stands on a square after more.
func whereWas(l motif.Line, s rules.Square, then, now int) rules.Square {
	for ply := now - 1; ply >= then; ply-- {
		if step := l.Step(ply); step.To == s {
			s = step.From
		}
	}
	return s
}
