package review

import (
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Spending lists the nodes that a review at an effort would next ask for in a game, given what has been found. For
// each position it gives what that deserves, the limits of a further search, and whether such a search would
// count as steady and how it would be scored, were its last depths to give the scores around the position. It
// searches nothing, and lets a test see any change in how a review spends.
func (j Judge) Spending(g Game, a Analysis, effort Effort) (figures []int) {
	s := Analyst{Judge: j}.whole(g, a)
	s.effort = effort
	figures = append(figures, plans[effort].taught, s.nextInDoubt(rules.Colors[:]))
	for i := range s.found {
		s.found[i].Effort = 0
	}
	plan := plans[effort]
	for i := range s.positions {
		least, most := plan.limits(s.found[i].nodes())
		figures = append(figures, s.deserves(i), int(shortfall*float64(s.deserves(i))), most, deepest, least)

		var trace []uci.Line
		for k := i % 2; k <= i; k += 2 {
			trace = append(trace, uci.Line{Score: s.found[k].Best.Score, Moves: s.found[i].Best.Moves})
		}
		if steady(trace) {
			figures = append(figures, i)
		}
		searched := s.found[i].after(uci.Result{Lines: trace[len(trace)-1:], Trace: trace}, least)
		figures = append(figures, searched.Best.Score.Centipawns, int(10*searched.Wobble))
	}
	return append(figures, stretchMoves, errorRivals*plan.rivalNodes, plan.alternativeNodes, praiseRivals*praiseCheck*plan.rivalNodes)
}
