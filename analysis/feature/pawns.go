// Package feature reads the lasting features of a position from the board alone: pawn structure, king safety and
// the scope of pieces. It says what is there, and not whether it matters.
package feature

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// AdjacentFiles returns the files on either side of a square.
func AdjacentFiles(s rules.Square) rules.Squares {
	var files rules.Squares
	for _, file := range [...]int{s.File() - 1, s.File() + 1} {
		if file >= 0 && file < 8 {
			files |= rules.FileSquares(file)
		}
	}
	return files
}

// RanksAhead returns the ranks in front of a square, as a side sees them.
func RanksAhead(s rules.Square, side rules.Color) rules.Squares {
	return (^rules.Squares(0) << (8 * (s.For(side).Rank() + 1))).For(side)
}

// PassedPawns returns a side's passed pawns.
func PassedPawns(p *rules.Position, side rules.Color) rules.Squares {
	var passed rules.Squares
	for s := range p.Pieces(side, rules.Pawn).All() {
		if p.Pieces(side.Other(), rules.Pawn)&RanksAhead(s, side)&(rules.FileSquares(s.File())|AdjacentFiles(s)) == 0 {
			passed |= s.Set()
		}
	}
	return passed
}

// WeakPawns returns a side's doubled pawns and its isolated ones.
func WeakPawns(p *rules.Position, side rules.Color) (doubled, isolated rules.Squares) {
	pawns := p.Pieces(side, rules.Pawn)
	for s := range pawns.All() {
		if (pawns & rules.FileSquares(s.File())).Count() > 1 {
			doubled |= s.Set()
		}
		if pawns&AdjacentFiles(s) == 0 {
			isolated |= s.Set()
		}
	}
	return doubled, isolated &^ PassedPawns(p, side)
}

// PawnCanGuard reports whether a side has a pawn that attacks a square or could advance to attack it.
func PawnCanGuard(p *rules.Position, s rules.Square, side rules.Color) bool {
	return p.Pieces(side, rules.Pawn)&AdjacentFiles(s)&RanksAhead(s, side.Other()) != 0
}

// Holes returns the squares on a side's third to fifth ranks that a pawn's move leaves for good
// without the guard of any pawn.
func Holes(s motif.Step) rules.Squares {
	if s.Mover().Kind() != rules.Pawn {
		return 0
	}
	var holes rules.Squares
	home := (rules.RankSquares(2) | rules.RankSquares(3) | rules.RankSquares(4)).For(s.Side()) &^ rules.FileSquares(0) &^ rules.FileSquares(7)
	for square := range (home &^ s.After.Occupied()).All() {
		if PawnCanGuard(s.Before, square, s.Side()) && !PawnCanGuard(s.After, square, s.Side()) {
			holes |= square.Set()
		}
	}
	return holes
}
