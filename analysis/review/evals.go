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
			found.Best.Score = scoreFor(p.Turn(), eval)
		}
		if eval != nil || p.Ending() != "" {
			found.Nodes = Exact
		}
		analysis.Positions = append(analysis.Positions, found)
	}
	return Judge{Curve: chance.Lichess}.Game(Game{Final: g.Final}, analysis)
}

// scoreFor returns one of Lichess's [%eval]s as a side sees it, on our scale.
func scoreFor(side rules.Color, eval *pgn.Eval) uci.Score {
	score := uci.Score{Centipawns: eval.Centipawns, Mate: eval.Mate}.Times(FittedLichessFactor)
	if side == rules.Black {
		return score.Negated()
	}
	return score
}

// A verdict that an independent deep search bears out keeps this share of its risk, and one that it contradicts has
// at least the other risk. Of depth 13's verdicts 4.9% are wrong: 1.1% where depth 18 agrees, and 64% where it does not.
const borneOutShare, contradictedRisk = 0.25, 0.5

// LichessEvals returns the [%eval] of each position of a game, if they are from Lichess's own deep searches.
func LichessEvals(g *pgn.Game) []*pgn.Eval {
	if by := g.Tags.Get("Annotator"); g.Tags.Site() != pgn.Lichess || by != "" && by != "lichess.org" {
		return nil
	}
	evals := []*pgn.Eval{nil}
	for _, m := range g.Main.Moves {
		evals = append(evals, m.Eval)
	}
	return evals
}

// riskBeside weighs the risk of a move's verdict by the [%eval]s before and after it. They only steer the search, so
// no verdict rests on a number in a file.
func riskBeside(before, after *pgn.Eval, m Move, d Doubt) float64 {
	risk := FittedRisk.Of(d)
	if before == nil || after == nil {
		return risk
	}
	byScores := Grader{Curve: m.Grader.Curve, In: m.Grader.In}
	loss, _ := byScores.Loss(uci.Line{Score: scoreFor(m.Mover(), before)}, uci.Line{Score: scoreFor(m.Mover(), after)})
	switch low, high := d.limits(); {
	case loss < low-RiskSlack || loss > high+RiskSlack:
		return max(risk, contradictedRisk)
	case loss >= low && loss < high:
		return risk * borneOutShare
	}
	return risk
}
