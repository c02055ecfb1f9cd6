package cause

import (
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// runningRank is the fifth: short of it a passed pawn matters only in an ending.
const runningRank = 4

// rankOf returns how far a square is up the board for a side, from 0.
func rankOf(s rules.Square, side rules.Color) int { return s.For(side).Rank() }

func underpromotion(v variation) Fact {
	if kind := v.first().Promotion; kind == rules.NoKind || kind == rules.Queen {
		return Fact{}
	}
	return v.about(Underpromotion)
}

// passedPawn finds a passed pawn that is made, or is pushed.
func passedPawn(v variation) Fact {
	s, side := v.first(), v.side()
	if s.Mover().Kind() != rules.Pawn || !feature.PassedPawns(s.After, side).Has(s.To) || retaken(v.Line, 0) {
		return Fact{}
	}
	if s.Captures() && attacked(s.After, s.To) {
		return Fact{}
	}
	rank := rankOf(s.To, side)
	if rank < runningRank && s.After.Phase() != rules.Endgame {
		return Fact{}
	}
	return v.about(PassedPawn)
}

// breakthrough finds a pawn move in an ending that soon makes a passed pawn of another.
func breakthrough(v variation) Fact {
	s, side := v.first(), v.side()
	if s.Mover().Kind() != rules.Pawn || s.Before.Phase() != rules.Endgame || feature.PassedPawns(s.After, side).Has(s.To) || !retaken(v.Line, 0) {
		return Fact{}
	}
	for plies := 2; plies <= min(v.Len(), quietHorizon-1); plies++ {
		last := v.Step(plies - 1)
		isNew := feature.PassedPawns(s.Before, side)&rules.FileSquares(last.From.File()) == 0
		if isNew && feature.PassedPawns(last.After, side).Has(last.To) && !retaken(v.Line, plies-1) && rankOf(last.To, side) >= runningRank {
			f := v.about(Breakthrough)
			f.Line = v.Cut(plies)
			return f
		}
	}
	return Fact{}
}

// path returns the squares in front of a pawn on its file.
func path(pawn rules.Square, side rules.Color) rules.Squares {
	return rules.FileSquares(pawn.File()) & feature.RanksAhead(pawn, side)
}

// runner returns a side's most advanced passed pawn, if it is far enough up to need attention, or else the zero Piece.
func runner(p *rules.Position, side rules.Color) (leader motif.Piece) {
	least := runningRank
	if feature.NonPawns(p, side.Other()) == 0 {
		least = 1
	}
	for s := range feature.PassedPawns(p, side).All() {
		if rankOf(s, side) >= least {
			leader, least = motif.PieceAt(p, s), rankOf(s, side)+1
		}
	}
	return leader
}

// attends reports whether a move brings a piece to bear on a pawn's way forward, a rook behind it, or a king nearer.
func attends(s motif.Step, pawn motif.Piece) bool {
	way := path(pawn.Square, pawn.Color())
	next := (pawn.Square.For(pawn.Color()) + 8).For(pawn.Color())
	if s.Mover().Kind() == rules.King {
		return feature.KingCanComeOut(s.Before) && s.To.Distance(next) < s.From.Distance(next) && s.To.Distance(next) <= 3
	}
	behind := s.Mover().Kind() == rules.Rook && s.To.File() == pawn.Square.File() && s.From.File() != s.To.File() && !way.Has(s.To)
	covered := s.Before.AttacksFrom(s.From).Has(next)
	reach := s.After.AttacksFrom(s.To)
	coversNext := !covered && reach.Has(next) && rankOf(next, pawn.Color()) >= 6
	return behind && reach.Has(pawn.Square) || s.To == next || coversNext
}

// blockade finds a piece that goes to stop the enemy's passed pawn.
func blockade(v variation) Fact {
	s, pawn := v.first(), runner(v.Line[0], v.side().Other())
	if pawn.IsZero() || s.Mover().Kind() == rules.Pawn || !v.isQuiet() || s.Checks() {
		return Fact{}
	}
	standsInItsWay := s.Mover().IsPiece() && path(pawn.Square, v.side()).Has(s.To)
	if !attends(s, pawn) || standsInItsWay {
		return Fact{}
	}
	return v.about(Blockade, pawn)
}

// escort finds a piece that goes to help its own passed pawn on.
func escort(v variation) Fact {
	s, pawn := v.first(), runner(v.Line[0], v.side())
	if pawn.IsZero() || s.Mover().Kind() == rules.Pawn || !v.isQuiet() || s.Checks() || !attends(s, pawn) || path(pawn.Square, v.side()).Has(s.To) && s.Mover().IsPiece() {
		return Fact{}
	}
	return v.about(Escort, pawn)
}

// faults counts a side's doubled and isolated pawns.
func faults(p *rules.Position, side rules.Color) int {
	doubled, isolated := feature.WeakPawns(p, side)
	return doubled.Count() + isolated.Count()
}

// newWeakness returns the doubled pawns, or else the isolated pawn, that a pawn's capture leaves its side.
func newWeakness(s motif.Step) []motif.Piece {
	if s.Mover().Kind() != rules.Pawn || !s.Captures() || faults(s.After, s.Side()) <= faults(s.Before, s.Side()) {
		return nil
	}
	doubled, isolated := feature.WeakPawns(s.After, s.Side())
	if doubled.Has(s.To) {
		return motif.Pieces(s.After, doubled&rules.FileSquares(s.To.File()))
	}
	_, were := feature.WeakPawns(s.Before, s.Side())
	return motif.Pieces(s.After, (isolated &^ were).First().Set())
}

// structure finds a capture whose recapture spoils the enemy's pawns.
func structure(v variation) Fact {
	if !retaken(v.Line, 0) || retaken(v.Line, 1) || !v.first().Captures() || v.Gain(2) < 0 {
		return Fact{}
	}
	weak := newWeakness(v.Step(1))
	if len(weak) == 0 {
		return Fact{}
	}
	return fact(Structure, v.Line, 1, motif.Piece{}, weak...)
}

// pawnBreak finds a pawn that challenges another. The Pivot is what that one was guarding, if anything.
func pawnBreak(v variation) Fact {
	s, enemy := v.first(), v.side().Other()
	challenged := s.After.AttacksFrom(s.To) & s.After.Pieces(enemy, rules.Pawn)
	if s.Moved().Kind() != rules.Pawn || s.Captures() || challenged == 0 {
		return Fact{}
	}
	f := v.about(PawnBreak, motif.PieceAt(s.After, challenged.First()))
	for pawn := range challenged.All() {
		wards := s.After.AttacksFrom(pawn) & (s.After.Pieces(enemy, rules.Pawn) | s.After.Pieces(enemy, rules.Knight))
		for ward := range wards.All() {
			if guards := s.After.Attackers(ward, enemy) & s.After.Pieces(enemy, rules.Pawn); guards.Count() == 1 && rankOf(ward, enemy) >= 3 {
				f.Targets, f.Pivot = []motif.Piece{motif.PieceAt(s.After, pawn)}, motif.PieceAt(s.After, ward)
			}
		}
	}
	return f
}

// pawnTrade finds a pawn that takes a guarded one, or that takes anything and so opens its file for a rook. The
// Pivot's square is on that file, or is NoSquare.
func pawnTrade(v variation) Fact {
	s, side := v.first(), v.side()
	if s.Mover().Kind() != rules.Pawn || !s.Captures() {
		return Fact{}
	}
	f, file := v.about(PawnTrade, s.Taken()), rules.FileSquares(s.From.File())
	f.Pivot.Square = rules.NoSquare
	if s.After.Pieces(side, rules.Pawn)&file == 0 && s.After.Pieces(side, rules.Rook)&file != 0 {
		f.Pivot.Square = s.From
	} else if s.Taken().Kind() != rules.Pawn || s.After.Attackers(s.To, side.Other()) == 0 {
		return Fact{}
	}
	return f
}

// space finds a pawn that advances to its fourth rank or beyond. The Target is the king if it heads for that.
func space(v variation) Fact {
	s, side := v.first(), v.side()
	if s.Mover().Kind() != rules.Pawn || s.Captures() || rankOf(s.To, side) < 3 || s.Promotion != rules.NoKind || feature.IsPawnEnding(s.After) {
		return Fact{}
	}
	king, own := s.EnemyKing(), s.After.King(side)
	near := func(k rules.Square) bool { return feature.WingOf(k) == feature.WingOf(s.To) }
	facesKing := feature.WingOf(s.To) != feature.Centre && near(king.Square) && rankOf(king.Square, side) >= 6
	isMereShelter := near(own) && rankOf(s.To, side) <= 3
	if facesKing && !isMereShelter && s.After.Pieces(side, rules.Queen) != 0 {
		return v.about(Space, king)
	}
	return v.about(Space)
}

// freeing finds a pawn move that opens a line for a bishop, the Target.
func freeing(v variation) Fact {
	s := v.first()
	if s.Mover().Kind() != rules.Pawn || !v.isQuiet() {
		return Fact{}
	}
	for bishop := range s.After.Pieces(v.side(), rules.Bishop).All() {
		was, is := feature.Scope(s.Before, bishop), feature.Scope(s.After, bishop)
		if is >= was+scopeStep && was <= scopeStep || was == 0 && is > 1 {
			return v.about(Freeing, motif.PieceAt(s.After, bishop))
		}
	}
	return Fact{}
}

// support finds a pawn that comes to guard an attacked one.
func support(v variation) Fact {
	s := v.first()
	if s.Mover().Kind() != rules.Pawn || !v.isQuiet() {
		return Fact{}
	}
	for pawn := range (s.After.AttacksFrom(s.To) & s.After.Pieces(v.side(), rules.Pawn)).All() {
		if s.After.Attackers(pawn, v.side().Other()) != 0 {
			return v.about(Support, motif.PieceAt(s.After, pawn))
		}
	}
	return Fact{}
}
