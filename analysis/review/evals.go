package review

import (
	"kibitz/analysis/chance"
	"kibitz/analysis/fitted"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// FittedLichessFactor turns the centipawns in Lichess's exports into those of Stockfish 15.1's deep searches.
var FittedLichessFactor = fitted.Values[float64]("lichess_factor")

// FromEvals returns a game's moves as the [%eval]s of a Lichess export judge them, on Lichess's curve. It is for
// fitting and checking, where so many searches of our own would take too long.
func FromEvals(g *pgn.Game) []Move {
	const firstMove = 20 // centipawns; the starting position has no [%eval]
	analysis := Analysis{}
	for i, p := range g.Final.History() {
		eval := &pgn.Eval{Centipawns: firstMove}
		if i > 0 {
			eval = g.Main.Moves[i-1].Eval
		}
		var found Evaluation
		if eval != nil {
			found.Best.Score = uci.Score{Centipawns: eval.Centipawns, Mate: eval.Mate}.Times(FittedLichessFactor)
		}
		if p.Turn() == rules.Black {
			found.Best.Score = found.Best.Score.Negated()
		}
		if eval != nil || p.Ending() != "" {
			found.Nodes = Exact
		}
		analysis.Positions = append(analysis.Positions, found)
	}
	return Judge{Curve: chance.Lichess}.Game(Game{Final: g.Final}, analysis)
}
