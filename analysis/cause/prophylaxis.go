package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// worthPreparing is how many centipawns worse a move must be at once for another to count as its preparation.
const worthPreparing = 30

// preparation finds the pawn move or the castling that a move clears the way for or supports. It must recur in the
// continuations, and be impossible or worse if played at once.
func preparation(v variation) Fact {
	s := v.first()
	if !v.isQuiet() {
		return Fact{}
	}
	next, found := v.recurring(func(next motif.Step) bool {
		if next.Captures() || next.From == s.To || s.After.At(next.From) != next.Mover().Piece {
			return false
		}
		path := rules.Between(next.From, next.To) | next.To.Set()
		supports := s.After.AttacksFrom(s.To).Has(next.To) && !s.Before.AttacksFrom(s.From).Has(next.To)
		backs := s.Moved().Slides() && s.To.File() == next.From.File() && s.From.File() != s.To.File() && s.After.AttacksFrom(s.To).Has(next.From)
		if next.Mover().Kind() == rules.Pawn {
			return (path.Has(s.From) || supports || backs) && next.To.For(s.Side()).Rank() >= 3
		}
		return path.Has(s.From) && (next.Mover().Kind() == rules.Bishop && s.Mover().Kind() == rules.Pawn || next.Before.IsCastling(next.Move))
	})
	if !found {
		return Fact{}
	}
	if s.Before.Legal(next.Move) {
		if atOnce, known := v.prober.Move(s.Before, next.Move); !known || worth(v.score)-worth(atOnce.Score) < worthPreparing {
			return Fact{}
		}
	}
	f := v.about(Preparation)
	f.Then = following(next)
	return f
}

// worthPreventing is how many centipawns a quiet move must gain, and then lose, for another to count as stopping it.
const worthPreventing = 40

// prevention finds the quiet move that the opponent wanted to play, and now cannot.
func prevention(v variation) Fact {
	s := v.first()
	line, known := v.prober.Best(s.Before.Pass())
	if !known || len(line.Moves) == 0 || !v.isQuiet() || s.Checks() || worth(line.Score)+worth(v.score) < worthPreventing {
		return Fact{}
	}
	wish := motif.NewLine(s.Before.Pass(), line.Moves).Step(0)
	path := rules.Between(wish.From, wish.To) | wish.To.Set()
	covers := s.After.AttacksFrom(s.To).Has(wish.To) && !s.Before.AttacksFrom(s.From).Has(wish.To)
	if !isAmbitious(wish) || !covers && !path.Has(s.To) || !v.refutes(wish.Move) {
		return Fact{}
	}
	return v.preventing(wish)
}

// preventing returns the fact that a variation's first move stops one of the opponent's.
func (v variation) preventing(wish motif.Step) Fact {
	f := v.about(Prevention)
	f.Then = following(wish)
	return f
}

// isAmbitious reports whether a quiet move goes far enough up the board to be worth stopping.
func isAmbitious(s motif.Step) bool { return !s.Captures() && rankOf(s.To, s.Side()) >= 3 }

// refutes reports whether a move of the opponent's is impossible after a variation's first, or is a poor answer to it.
func (v variation) refutes(answer rules.Move) bool {
	if !v.Line[1].Legal(answer) {
		return true
	}
	if v.Len() > 1 && v.Step(1).Move == answer {
		return false
	}
	line, known := v.prober.Move(v.Line[1], answer)
	return known && worth(line.Score)+worth(v.score) <= -worthPreventing
}
