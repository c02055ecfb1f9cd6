package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// initiative returns the cause in a threat that the reply makes, or that the best move would have made,
// where the other line holds no such move.
func (c choice) initiative() Cause {
	if c.reply().Len() > 0 {
		if f := menace(c.reply()); c.presses(f, c.reply(), c.best) {
			return Cause{Key: threatKey(f, KingSafety, LostTempo), Allowed: f}
		}
	}
	if f := menace(c.best); c.presses(f, c.best, c.played) && menace(c.played).IsZero() {
		return Cause{Key: threatKey(f, MissedAttack, MissedTempo), Missed: f, Omitted: true}
	}
	return Cause{}
}

// presses reports whether a threat that starts a line sets it apart from a rival. One of mate always
// does; one to a piece must be a free, quiet move that drives it away, and explains only a mild loss.
func (c choice) presses(f Fact, l, rival motif.Line) bool {
	if f.IsZero() || slices.Contains(rival.Cut(4).Moves(), f.Step().Move) {
		return false
	}
	s := f.Step()
	return f.Target().Kind() == rules.King || c.cost() <= mildCost && !s.Captures() && !s.Before.InCheck() && l.Len() > 1 && l.Step(1).From == f.Target().Square
}

func threatKey(f Fact, ofMate, ofCapture Key) Key {
	if f.Target().Kind() == rules.King {
		return ofMate
	}
	return ofCapture
}

// commitments are the quiet themes that change a position for good, so that the move speaks for itself.
var commitments = []Theme{PassedPawn, Castling, PawnBreak, Centre, Outpost, SeventhRank, KingActivity}

// neglected returns the cause in a commitment that the best move or the reply makes, and that the same
// side does not make, in that way or another, as the other line begins.
func (c choice) neglected() Cause {
	unmatched := func(i idea, l, rival motif.Line, key Key) Fact {
		f, soon := i.within(l, 1), 2
		if f.Theme == PassedPawn {
			soon = 1 // in a race a move later is too late
		}
		if !slices.Contains(commitments, f.Theme) || !c.apt(f, key) || c.cost() > mildCost && !f.grave() ||
			l[0].InCheck() || !i.within(rival, soon).IsZero() {
			return Fact{}
		}
		return f
	}
	for _, i := range ideas {
		if f := unmatched(i, c.best, c.played, i.missed); !f.IsZero() {
			return Cause{Key: i.missed, Missed: f, Omitted: true}
		}
		if f := unmatched(i, c.reply(), c.best[1:], i.allowed); !f.IsZero() && f.Theme != KingActivity {
			return Cause{Key: i.allowed, Allowed: f}
		}
	}
	return Cause{}
}

// traded returns the cause in a trade that one line makes at once and the other avoids: that of the
// queens, or else the one that the move itself begins.
func (c choice) traded() Cause {
	played, best := Settled(c.played, quietHorizon), Settled(c.best, quietHorizon)
	if c.cost() > mildCost || played.Len() < 3 || best.Len() < 3 {
		return Cause{}
	}
	own := trade(c.played, 0)
	switch {
	case !own.IsZero() && best.End().At(own.Target().Square) == own.Target().Piece:
		return Cause{Key: BadTrade, Slip: Slip{Traded, own.Target()}}
	case own.IsZero() && queenCount(best.End()) == 2 && !queenTrade(c.reply()).IsZero():
		return Cause{Key: BadTrade, Allowed: queenTrade(c.reply())}
	case queenCount(played.End()) == 2 && !queenTrade(c.best).IsZero():
		return Cause{Key: MissedTrade, Missed: queenTrade(c.best), Omitted: true}
	default:
		return Cause{}
	}
}

func queenCount(p *rules.Position) int {
	return (p.Pieces(rules.White, rules.Queen) | p.Pieces(rules.Black, rules.Queen)).Count()
}

// queenTrade finds a trade of queens that either side begins with its first move in a line.
func queenTrade(l motif.Line) Fact {
	for ply := range min(l.Len(), 2) {
		if f := trade(l, ply); f.Actor.Kind() == rules.Queen && l.Gain(ply+2) == 0 {
			found := fact(QueenTrade, l, 0, l.Step(0).Moved())
			found.Line = f.Line
			return found
		}
	}
	return Fact{}
}
