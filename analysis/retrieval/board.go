package retrieval

import (
	"strings"

	"kibitz/engine/rules"
)

// BoardFacts returns what can be seen in a position without a search: its phase, its opening or the
// material of its ending, and the shape of its pawns and kings. They do not depend on colour.
func BoardFacts(p *rules.Position) []Fact {
	facts := []Fact{{Phase, p.Phase().String()}}
	switch family := p.Opening().Family(); {
	case p.Phase() == rules.Endgame:
		facts = append(facts, Fact{Material, material(p)})
	case p.Phase() == rules.Opening && family != "":
		facts = append(facts, Fact{Opening, family})
	}
	for _, s := range shapes {
		if s.holds(p, rules.White) || s.holds(p, rules.Black) {
			facts = append(facts, Fact{Shape, s.name})
		}
	}
	return facts
}

// material names an ending by its kinds of piece, as "knight and rook", or "pawn" if it has none.
func material(p *rules.Position) string {
	var kinds []string
	for k := rules.Knight; k <= rules.Queen; k++ {
		if p.Pieces(rules.White, k)|p.Pieces(rules.Black, k) != 0 {
			kinds = append(kinds, k.String())
		}
	}
	if kinds == nil {
		return rules.Pawn.String()
	}
	return strings.Join(kinds, " and ")
}

const queenFile, kingFile = 3, 4

var shapes = []struct {
	name  string
	holds func(*rules.Position, rules.Color) bool
}{
	{"bare king", func(p *rules.Position, c rules.Color) bool { return p.Side(c).Count() == 1 }},
	{"isolated queen's pawn", func(p *rules.Position, c rules.Color) bool {
		return p.Phase() != rules.Endgame && pawnsOn(p, c, queenFile) == 1 && pawnsOn(p, c, queenFile-1)+pawnsOn(p, c, kingFile) == 0
	}},
	{"doubled pawns", func(p *rules.Position, c rules.Color) bool {
		for file := range 8 {
			if pawnsOn(p, c, file) > 1 {
				return true
			}
		}
		return false
	}},
	{"locked centre", func(p *rules.Position, c rules.Color) bool {
		blocked := p.Pieces(c, rules.Pawn).For(c) << 8 & p.Pieces(c.Other(), rules.Pawn).For(c)
		return blocked&rules.FileSquares(queenFile) != 0 && blocked&rules.FileSquares(kingFile) != 0
	}},
	{"kings on opposite wings", func(p *rules.Position, c rules.Color) bool {
		return p.Phase() != rules.Endgame && p.King(c).File() < queenFile && p.King(c.Other()).File() > kingFile
	}},
}

func pawnsOn(p *rules.Position, c rules.Color, file int) int {
	return (p.Pieces(c, rules.Pawn) & rules.FileSquares(file)).Count()
}
