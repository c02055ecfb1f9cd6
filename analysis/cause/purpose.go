package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Purpose returns what the first move of an engine line does: the mate or the material that it forces,
// else the threat that it meets, else the threat that it makes or its quiet idea. It is the zero Fact
// if the move shows none of these.
func Purpose(from *rules.Position, line uci.Line) Fact {
	return purpose(motif.NewLine(from, line.Moves), line.Score)
}

func purpose(l motif.Line, score uci.Score) Fact {
	if l.Len() == 0 {
		return Fact{}
	}
	s := l.Step(0)
	last, ok := motif.LastStep(s.Before)
	takesBack := ok && last.Captures() && last.To == s.To
	// A tactic that only gets back what was just taken wins nothing.
	if f := forced(l, score); !f.IsZero() && (!takesBack || f.Theme != Tactic || f.Material.Net > last.Taken().Worth()) {
		return f
	}
	if takesBack {
		return fact(Recapture, l, 0, s.Mover(), s.Taken())
	}
	if f := defence(l); !f.IsZero() {
		return f
	}
	if f := menace(l); !f.IsZero() {
		return f
	}
	for _, i := range ideas {
		if f := i.find(l, 0); !f.IsZero() {
			return f
		}
	}
	return Fact{}
}

// forced returns the mate, the saving draw or the material that a line forces for the side that starts it.
func forced(l motif.Line, score uci.Score) Fact {
	if l.End().IsCheckmate() && l.Len() == 1 {
		return mating(l, 1)
	}
	if score.Mate > 0 {
		return mating(l, score.Mate)
	}
	if f := drawing(l); drawn(score) && !f.IsZero() && f.Line.Len() > 0 && motif.Balance(l[0], l[0].Turn()) < 0 {
		return f
	}
	f := winning(l)
	if f.IsZero() || f.Prompt() {
		return f
	}
	// A slow gain counts only if it has a name, follows from the first move, and shows in the score.
	s := l.Step(0)
	if f.Theme == Material || f.Ply > 0 && !s.Checks() && !s.Captures() || !f.showsIn(score) {
		return Fact{}
	}
	return f
}

// defence returns the threat that a line's first move meets.
func defence(l motif.Line) Fact {
	s := l.Step(0)
	idle := s.Before.Pass()
	if idle == nil || s.Checks() {
		return Fact{}
	}
	if mate := mateInOne(idle); !mate.IsZero() {
		if !mateInOne(s.After).IsZero() {
			return Fact{}
		}
		return fact(StopsMate, l, 0, s.Moved(), motif.PieceAt(idle, mate.From))
	}
	capture, profit := richestCapture(idle)
	if _, left := richestCapture(s.After); profit == 0 || left >= profit || s.Captures() {
		return Fact{}
	}
	attacker := motif.PieceAt(idle, capture.From)
	if capture.To == s.From {
		if !s.Mover().IsPiece() {
			return Fact{} // an attacked pawn advances for better reasons
		}
		return fact(Escape, l, 0, s.Mover(), attacker)
	}
	f := fact(Guard, l, 0, s.Moved(), attacker)
	f.Pivot = motif.PieceAt(idle, capture.To)
	return f
}

// menace returns the new threat of mate in one, or of winning a piece, that a line's first move makes.
func menace(l motif.Line) Fact {
	s := l.Step(0)
	again := s.After.Pass()
	if again == nil || retaken(l, 0) {
		return Fact{}
	}
	if !mateInOne(again).IsZero() && mateInOne(s.Before).IsZero() {
		return fact(Threat, l, 0, s.Moved(), s.EnemyKing())
	}
	if capture, profit := richestCapture(again); profit > 1 && capture.From == s.To && !attacked(s.Before, capture.To) {
		return fact(Threat, l, 0, s.Moved(), motif.PieceAt(again, capture.To))
	}
	return Fact{}
}

// Threatens returns what the side not to move threatens in a position. It takes the engine's best line
// there and its best line from Position.Pass. The Fact is zero unless the free move would mate or win
// material, and be worth something by the scores.
func Threatens(p *rules.Position, best, afterPass uci.Line) Fact {
	idle := p.Pass()
	if idle == nil {
		return Fact{}
	}
	l := motif.NewLine(idle, afterPass.Moves)
	if l.Len() == 0 {
		return Fact{}
	}
	f := forced(l, afterPass.Score)
	unstoppable := outcome(motif.NewLine(p, best.Moves)) <= -f.Material.Net
	if f.Theme == Mate || f.Material.Net > 0 && (unstoppable || worth(afterPass.Score)+worth(best.Score) >= pawnScore/2) {
		return f
	}
	return Fact{}
}

// OfMissing returns the cause that it would be to miss the mate, draw or material that an engine line
// forces. Its key is zero if the line forces nothing that has a name.
func OfMissing(from *rules.Position, line uci.Line) Cause {
	l := motif.NewLine(from, line.Moves)
	if l.Len() == 0 {
		return Cause{}
	}
	c := Cause{Missed: forced(l, line.Score), Omitted: true}
	_, c.Key = c.Missed.Keys()
	return c
}
