package coach

import (
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// MarkKind is what a mark or an arrow means.
type MarkKind uint8

// The kinds of mark.
const (
	Attack     MarkKind = iota // a piece under attack, or an attacking move
	Check                      // a king in check, or a checking move
	Loose                      // a piece that can be taken with profit
	KingDanger                 // a square by a king that the enemy bears on
	Best                       // the better move, or the piece that makes it
)

// Mark draws attention to a square.
type Mark struct {
	Square rules.Square
	Kind   MarkKind
}

// Arrow is a move, or the line of an attack.
type Arrow struct {
	From, To rules.Square
	Kind     MarkKind
}

// Marks is what to draw on the board with a remark.
type Marks struct {
	Squares []Mark
	Arrows  []Arrow
}

func (m *Marks) mark(s rules.Square, kind MarkKind) {
	if !slices.ContainsFunc(m.Squares, func(old Mark) bool { return old.Square == s }) {
		m.Squares = append(m.Squares, Mark{s, kind})
	}
}

func (m *Marks) arrow(from, to rules.Square, kind MarkKind) {
	if !slices.ContainsFunc(m.Arrows, func(old Arrow) bool { return old.From == from && old.To == to }) {
		m.Arrows = append(m.Arrows, Arrow{from, to, kind})
	}
}

// coming marks a fact whose first move is yet to be played on the board.
func (m *Marks) coming(f cause.Fact, board *rules.Position) {
	if f.IsZero() || f.Line.Len() == 0 {
		return
	}
	first, kind := f.Line.Step(0), Attack
	if first.Checks() {
		kind = Check
	}
	m.arrow(first.From, first.To, kind)
	m.targets(f, board)
}

// targets marks the pieces that a fact is aimed at, where the board shows them.
func (m *Marks) targets(f cause.Fact, board *rules.Position) {
	if f.IsZero() || f.Line.Len() == 0 {
		return
	}
	switch f.Theme {
	case cause.Mate, cause.MateThreat, cause.MateIfNatural, cause.KingAttack:
		m.kingDanger(board, f.Side().Other())
		return
	case cause.Escape, cause.Guard, cause.Parry, cause.Opposition, cause.Trade, cause.TradeOffer, cause.KeepsPieces, cause.CutOff, cause.KeepsOut, cause.Space, cause.Stalemate:
		return
	}
	for _, piece := range append([]motif.Piece{f.Pivot}, f.Targets...) {
		if piece.IsZero() || piece.Color() == f.Side() || board.At(piece.Square) != piece.Piece {
			continue
		}
		kind := Attack
		if piece.Kind() == rules.King && f.Step().Checks() {
			kind = Check
		} else if f.Theme == cause.Capture || f.Theme == cause.Recapture {
			kind = Loose
		}
		m.mark(piece.Square, kind)
		if f.Ply == 0 && f.Theme == cause.Tactic && f.Step().After.AttacksFrom(f.Actor.Square).Has(piece.Square) {
			m.arrow(f.Actor.Square, piece.Square, kind)
		}
	}
}

// kingDanger marks a king, and the squares beside it that the enemy attacks.
func (m *Marks) kingDanger(board *rules.Position, side rules.Color) {
	for s := range feature.KingZone(board, side).All() {
		if s == board.King(side) || board.Attackers(s, side.Other()) != 0 {
			m.mark(s, KingDanger)
		}
	}
}
