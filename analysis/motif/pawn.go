package motif

import "kibitz/engine/rules"

const (
	// Promotion is the Actor, a pawn, becoming the Pivot.
	Promotion Kind = "promotion"
	// AdvancedPawn is the Actor, a pawn, moving to one of the last two ranks.
	AdvancedPawn Kind = "advancedPawn"
)

func promotion(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	return Motif{Actor: s.Mover(), Pivot: s.Moved()}, s.Promotion != rules.NoKind
}

func advancedPawn(l Line, ply int) (Motif, bool) {
	s := l.Step(ply)
	return Motif{Actor: s.Mover()}, s.Mover().Kind() == rules.Pawn && s.To.For(s.Side()).Rank() >= 6
}
