package motif

import (
	"math"

	"kibitz/engine/rules"
)

// In each mate the Actor gives the last check to the Target, and Ply is the line's last.
const (
	Mate          Kind = "mate"
	MateIn1       Kind = "mateIn1"
	MateIn2       Kind = "mateIn2"
	MateIn3       Kind = "mateIn3"
	MateIn4       Kind = "mateIn4"
	MateIn5       Kind = "mateIn5"       // or more
	BackRankMate  Kind = "backRankMate"  // along the king's first rank, with its own pieces in the way
	SmotheredMate Kind = "smotheredMate" // by a knight, with the king's own pieces all round it
)

const longestMate = math.MaxInt

func mate(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	if ply != l.Len()-1 || !s.After.IsCheckmate() {
		return Motif{}, false
	}
	return Motif{Actor: Cheapest(s.After, s.After.Checkers()), Targets: []Piece{s.EnemyKing()}}, true
}

func mateIn(least, most int) finder {
	return func(l Line, ply int) (Motif, bool) {
		if moves := ply/2 + 1; moves < least || moves > most {
			return Motif{}, false
		}
		return mate(l, ply)
	}
}

func smotheredMate(l Line, ply int) (Motif, bool) {
	m, ok := mate(l, ply)
	p := l.End()
	return m, ok && m.Actor.Kind() == rules.Knight && p.AttacksFrom(m.Targets[0].Square)&^p.Side(p.Turn()) == 0
}

func backRankMate(l Line, ply int) (Motif, bool) {
	m, ok := mate(l, ply)
	p := l.End()
	loser := p.Turn()
	king, home := p.King(loser), rules.RankSquares(0).For(loser)
	if !ok || !home.Has(king) || p.Checkers()&home == 0 {
		return Motif{}, false
	}
	for door := range (p.AttacksFrom(king) &^ home).All() {
		if !p.Side(loser).Has(door) || p.Attackers(door, loser.Other()) != 0 {
			return Motif{}, false
		}
	}
	m.Actor = PieceAt(p, (p.Checkers() & home).First())
	return m, true
}
