package plan

import (
	"strings"

	"kibitz/analysis/feature"
	"kibitz/engine/rules"
)

// Type is a common pawn structure or type of ending. The zero Type is none.
type Type string

// The pawn structures. The comments say which side is a Setting's Owner.
const (
	IsolatedQueenPawn Type = "isolatedQueenPawn" // has the pawn
	HangingPawns      Type = "hangingPawns"      // has the pawns
	Carlsbad          Type = "carlsbad"          // has the half-open c-file
	FrenchChain       Type = "frenchChain"       // has the pawn on the fifth rank of the e-file
	ClosedCentre      Type = "closedCentre"      // has the pawn on the fifth rank of the d-file
	MaroczyBind       Type = "maroczyBind"       // has the bind
	Stonewall         Type = "stonewall"         // has the wall
	BackwardQueenPawn Type = "backwardQueenPawn" // has the pawn, behind one on the e-file
	OpenSicilian      Type = "openSicilian"      // has the half-open c-file
	OppositeCastling  Type = "oppositeCastling"
)

// The types of ending.
const (
	PawnEnding         Type = "pawnEnding"
	RookEnding         Type = "rookEnding"
	QueenEnding        Type = "queenEnding"
	OppositeBishops    Type = "oppositeBishops"
	SameBishops        Type = "sameBishops"
	KnightEnding       Type = "knightEnding"
	BishopVersusKnight Type = "bishopVersusKnight" // has the bishop
)

// Setting is the kind of position that a plan is made in.
type Setting struct {
	Type  Type
	Owner rules.Color // where the two sides have different parts
}

// structures gives each by the pawns that it needs and the files that must be without, as White would own it.
var structures = []struct {
	name               Type
	own, enemy         string // squares
	ownGone, enemyGone string // files
}{
	{IsolatedQueenPawn, "d4", "", "ce", "d"},
	{IsolatedQueenPawn, "d5", "", "ce", "d"},
	{HangingPawns, "c4 d4", "", "be", "cd"},
	{Carlsbad, "d4 e3", "d5 c6", "c", "e"},
	{Stonewall, "d4 e3 f4", "d5", "", ""},
	{FrenchChain, "d4 e5", "d5 e6", "", ""},
	{ClosedCentre, "d5 e4", "d6 e5", "", ""},
	{MaroczyBind, "c4 e4", "d6", "d", "c"},
	{BackwardQueenPawn, "d3 e4", "e5", "c", "d"},
	{OpenSicilian, "d3", "e5", "c", "d"},
}

// SettingOf returns the pawn structure of a middlegame, or the type of an ending.
func SettingOf(p *rules.Position) Setting {
	if p.Phase() == rules.Endgame {
		return endingOf(p)
	}
	for _, s := range structures {
		for _, owner := range rules.Colors {
			own, enemy := p.Pieces(owner, rules.Pawn).For(owner), p.Pieces(owner.Other(), rules.Pawn).For(owner)
			if matches(own, s.own, s.ownGone) && matches(enemy, s.enemy, s.enemyGone) {
				return Setting{s.name, owner}
			}
		}
	}
	white, black := feature.WingOf(p.King(rules.White)), feature.WingOf(p.King(rules.Black))
	hasQueens := p.Pieces(rules.White, rules.Queen) != 0 && p.Pieces(rules.Black, rules.Queen) != 0
	if white != black && white != feature.Centre && black != feature.Centre && hasQueens {
		return Setting{Type: OppositeCastling}
	}
	return Setting{}
}

// matches reports whether some pawns stand on all of some squares, and on none of some files.
func matches(pawns rules.Squares, squares, emptyFiles string) bool {
	for name := range strings.FieldsSeq(squares) {
		if !pawns.Has(rules.ParseSquare(name)) {
			return false
		}
	}
	return !strings.ContainsFunc(emptyFiles, func(file rune) bool { return pawns&rules.FileSquares(int(file-'a')) != 0 })
}

func endingOf(p *rules.Position) Setting {
	white, black := feature.NonPawns(p, rules.White), feature.NonPawns(p, rules.Black)
	only := func(kind rules.Kind) bool {
		return white == p.Pieces(rules.White, kind) && black == p.Pieces(rules.Black, kind)
	}
	switch {
	case p.Pieces(rules.White, rules.Pawn)|p.Pieces(rules.Black, rules.Pawn) == 0 || white.Count() != black.Count():
		return Setting{}
	case white == 0:
		return Setting{Type: PawnEnding}
	case only(rules.Rook):
		return Setting{Type: RookEnding}
	case white.Count() > 1:
		return Setting{}
	case only(rules.Queen):
		return Setting{Type: QueenEnding}
	case only(rules.Knight):
		return Setting{Type: KnightEnding}
	case only(rules.Bishop) && white.First().Light() == black.First().Light():
		return Setting{Type: SameBishops}
	case only(rules.Bishop):
		return Setting{Type: OppositeBishops}
	}
	for _, side := range rules.Colors {
		if p.Pieces(side, rules.Bishop) != 0 && p.Pieces(side.Other(), rules.Knight) != 0 {
			return Setting{BishopVersusKnight, side}
		}
	}
	return Setting{}
}
