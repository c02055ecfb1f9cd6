package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// scopeStep is a change of scope that shows on the board: about half of a knight's.
const scopeStep = 3

func activity(l motif.Line, ply int) Fact {
	if s := l.Step(ply); posts(l, ply) && feature.Scope(s.After, s.To) >= feature.Scope(s.Before, s.From)+scopeStep {
		return fact(Activity, l, ply, s.Moved())
	}
	return Fact{}
}

// posts reports whether a move puts a piece on a square, with no capture by either side.
func posts(l motif.Line, ply int) bool {
	s := l.Step(ply)
	return s.Mover().IsPiece() && !s.Captures() && !retaken(l, ply)
}

func developed(p *rules.Position, side rules.Color) int {
	return tucked(p, side) - feature.Undeveloped(p, side).Count()
}

func development(l motif.Line, ply int) Fact {
	if s := l.Step(ply); feature.Undeveloped(s.Before, s.Side()).Has(s.From) && !s.Captures() && s.Before.Phase() != rules.Endgame {
		return fact(Development, l, ply, s.Moved())
	}
	return Fact{}
}

func tempo(l motif.Line, ply int) Fact {
	if ply+1 >= l.Len() {
		return Fact{}
	}
	s, reply := l.Step(ply), l.Step(ply+1)
	chased := reply.Mover()
	if s.Captures() || s.Checks() || reply.Captures() || !chased.IsPiece() || chased.Worth() <= s.Moved().Worth() || !s.After.AttacksFrom(s.To).Has(chased.Square) {
		return Fact{}
	}
	f := fact(Tempo, l, ply, s.Moved(), chased)
	f.Line = l.Cut(ply + 2)
	return f
}

func outpost(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	side, rank := s.Side(), s.To.For(s.Side()).Rank()
	backed := s.After.Attackers(s.To, side)&s.After.Pieces(side, rules.Pawn) != 0
	if s.Mover().Worth() == rules.Knight.Value() && posts(l, ply) && rank >= 4 && rank <= 5 && backed && !feature.PawnCanGuard(s.After, s.To, side.Other()) {
		return fact(Outpost, l, ply, s.Moved())
	}
	return Fact{}
}

func openFile(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	pawns := s.After.Pieces(s.Side(), rules.Pawn)
	arrives := pawns&rules.FileSquares(s.To.File()) == 0 && pawns&rules.FileSquares(s.From.File()) != 0
	if s.Mover().Kind() == rules.Rook && posts(l, ply) && arrives && !s.Checks() && pawns.Count() > 3 {
		return fact(OpenFile, l, ply, s.Moved())
	}
	return Fact{}
}

func seventhRank(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	seventh := rules.RankSquares(6).For(s.Side())
	if s.Mover().Kind() == rules.Rook && posts(l, ply) && seventh.Has(s.To) && !seventh.Has(s.From) && seventh&s.After.Pieces(s.Side().Other(), rules.Pawn) != 0 {
		return fact(SeventhRank, l, ply, s.Moved())
	}
	return Fact{}
}

// trade finds a piece given for its equal.
func trade(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	if !s.Mover().IsPiece() || s.Mover().Worth() != s.Taken().Worth() || !retaken(l, ply) {
		return Fact{}
	}
	if last, ok := motif.LastStep(s.Before); ok && last.To == s.To && last.Captures() {
		return Fact{} // the other side began it
	}
	f := fact(Trade, l, ply, s.Mover(), s.Taken())
	f.Line = l.Cut(ply + 2)
	return f
}

// liquidation finds the trade of the last pieces.
func liquidation(l motif.Line, ply int) Fact {
	if f := trade(l, ply); !f.IsZero() && feature.IsPawnEnding(f.Line.End()) {
		return f
	}
	return Fact{}
}

// simplicity rises as a side's opponent has less to play with.
func simplicity(p *rules.Position, side rules.Color) int {
	return -feature.NonPawns(p, side.Other()).Count()
}
