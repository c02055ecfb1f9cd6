package cause

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// besideFiles returns the files on either side of a square.
func besideFiles(s rules.Square) rules.Squares {
	var files rules.Squares
	for _, file := range [...]int{s.File() - 1, s.File() + 1} {
		if file >= 0 && file < 8 {
			files |= rules.FileSquares(file)
		}
	}
	return files
}

// ahead returns the ranks in front of a square, as a side sees them.
func ahead(s rules.Square, side rules.Color) rules.Squares {
	return (^rules.Squares(0) << (8 * (s.For(side).Rank() + 1))).For(side)
}

// passers returns a side's passed pawns.
func passers(p *rules.Position, side rules.Color) rules.Squares {
	var passed rules.Squares
	for s := range p.Pieces(side, rules.Pawn).All() {
		if p.Pieces(side.Other(), rules.Pawn)&ahead(s, side)&(rules.FileSquares(s.File())|besideFiles(s)) == 0 {
			passed |= s.Set()
		}
	}
	return passed
}

// race measures a side's passed pawns by the ranks that they have reached; a queen counts as the last.
func race(p *rules.Position, side rules.Color) int {
	total := 8 * (p.Pieces(side, rules.Queen).Count() - p.Pieces(side.Other(), rules.Queen).Count())
	for s := range passers(p, side).All() {
		total += s.For(side).Rank()
	}
	return total
}

// runningRank is the fifth: short of it a passed pawn matters only in an ending.
const runningRank = 4

func passedPawn(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	if s.Mover().Kind() != rules.Pawn || !passers(s.After, s.Side()).Has(s.To) || retaken(l, ply) {
		return Fact{}
	}
	if s.To.For(s.Side()).Rank() < runningRank && s.After.Phase() != rules.Endgame {
		return Fact{}
	}
	return fact(PassedPawn, l, ply, s.Moved())
}

// weakPawns returns a side's doubled pawns and its isolated ones.
func weakPawns(p *rules.Position, side rules.Color) (doubled, isolated rules.Squares) {
	pawns := p.Pieces(side, rules.Pawn)
	for s := range pawns.All() {
		if (pawns & rules.FileSquares(s.File())).Count() > 1 {
			doubled |= s.Set()
		}
		if pawns&besideFiles(s) == 0 {
			isolated |= s.Set()
		}
	}
	return doubled, isolated &^ passers(p, side)
}

// damage counts the faults in the pawns of a side's opponent.
func damage(p *rules.Position, side rules.Color) int {
	doubled, isolated := weakPawns(p, side.Other())
	return doubled.Count() + isolated.Count()
}

// newWeakness returns the doubled pawns, or else the isolated pawn, that a pawn's capture leaves its side.
func newWeakness(s motif.Step) []motif.Man {
	if s.Mover().Kind() != rules.Pawn || !s.Captures() || damage(s.After, s.Side().Other()) <= damage(s.Before, s.Side().Other()) {
		return nil
	}
	doubled, isolated := weakPawns(s.After, s.Side())
	if doubled.Has(s.To) {
		return motif.Men(s.After, doubled&rules.FileSquares(s.To.File()))
	}
	_, were := weakPawns(s.Before, s.Side())
	return motif.Men(s.After, (isolated &^ were).First().Set())
}

func structure(l motif.Line, ply int) Fact {
	if !retaken(l, ply) || retaken(l, ply+1) {
		return Fact{}
	}
	weak := newWeakness(l.Step(ply + 1))
	if len(weak) == 0 {
		return Fact{}
	}
	return fact(Structure, l, ply+1, motif.Man{}, weak...)
}

func pawnBreak(l motif.Line, ply int) Fact {
	s := l.Step(ply)
	challenged := s.After.AttacksFrom(s.To) & s.After.Pieces(s.Side().Other(), rules.Pawn)
	if s.Moved().Kind() != rules.Pawn || s.Captures() || challenged == 0 {
		return Fact{}
	}
	return fact(PawnBreak, l, ply, s.Moved(), motif.ManAt(s.After, challenged.First()))
}

func centre(l motif.Line, ply int) Fact {
	if s := l.Step(ply); s.Mover().Kind() == rules.Pawn && !s.Captures() && centrality(s.To) == 3 && s.After.Phase() != rules.Endgame {
		return fact(Centre, l, ply, s.Moved())
	}
	return Fact{}
}

// Holes returns the squares on a side's third and fourth ranks that a pawn's move leaves for good
// without the guard of any pawn.
func Holes(s motif.Step) rules.Squares {
	if s.Mover().Kind() != rules.Pawn {
		return 0
	}
	var holes rules.Squares
	home := (rules.RankSquares(2) | rules.RankSquares(3)).For(s.Side()) &^ rules.FileSquares(0) &^ rules.FileSquares(7)
	for square := range (home &^ s.After.Occupied()).All() {
		if guardable(s.Before, square, s.Side()) && !guardable(s.After, square, s.Side()) {
			holes |= square.Set()
		}
	}
	return holes
}

// guardable reports whether a side has a pawn that attacks a square or could advance to attack it.
func guardable(p *rules.Position, s rules.Square, side rules.Color) bool {
	return p.Pieces(side, rules.Pawn)&besideFiles(s)&ahead(s, side.Other()) != 0
}
