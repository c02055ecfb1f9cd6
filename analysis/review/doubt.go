package review

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// deserves returns how many nodes the position at an index should have, for the sake of the moves to it and from it.
func (s stretch) deserves(i int) int {
	plan := plans[s.effort]
	least, risks := 0, 0.0
	for k := max(i-1, 0); k <= min(i, len(s.positions)-2); k++ {
		if s.found[k].Effort >= s.effort {
			continue
		}
		least = max(least, plan.first)
		if s.found[k].nodes() > 0 && s.found[k+1].nodes() > 0 {
			m := s.move(k)
			least, risks = max(least, s.needs(k, m)), risks+s.risk(k, m)
		}
	}
	return max(least, int(plan.perRisk*risks))
}

// needs returns the nodes without which the verdict on a move is not given, however sure it is.
func (s stretch) needs(i int, m Move) int {
	if live := at(s.live, i); !live.IsZero() {
		if was := s.Judge.grade(s.game, m.Position, live).Verdict; was != m.Verdict && (was.IsError() || m.Verdict.IsError()) {
			return max(thoroughNodes/shortfall, plans[s.effort].errors) // only a search as deep overrules it
		}
	}
	if m.Verdict.IsError() {
		return plans[s.effort].errors
	}
	return 0
}

// risk returns the probability that a far deeper search would put the move at an index well outside its grade.
//
// How far a deep search's loss lies from a shallow one's follows Student's t. The figures are a maximum
// likelihood fit to deep searches of real games. The spread grows with the loss, in an open game, and above all
// with unsteady scores here and next door; it shrinks with the nodes, in the first moves and for the engine's own
// choice. A best move that changes between depths added nothing to that.
func (s stretch) risk(i int, m Move) float64 {
	const slack = 1.5
	before, after := s.found[i], s.found[i+1]
	severity, own := m.Grader.Severity(m.Best.Score, m.Played.Score), 0.0
	grade := min(math.Floor(severity/gradeStep), float64(len(Errors)))
	if before.Best.First() == m.Move {
		grade, own = 0, 1 // if its score has fallen, a deeper search may well choose another
	}
	if grade == 0 && m.Verdict.IsError() {
		return 0.25 // the verdict rests on a mate that only one of the two searches has seen
	}
	var (
		even     = (m.Chance + m.After) / 2
		size     = math.Log(float64(before.nodes())*float64(min(after.nodes(), 10*before.nodes()))/(28e3*28e3)) / 2
		nextDoor = s.found[max(i-1, 0)].Wobble + s.found[min(i+2, len(s.found)-1)].Wobble
		unsteady = math.Log1p(before.Wobble + after.Wobble + nextDoor/2)
		early    = math.Exp(-float64(m.Position.Ply()) / 10)
	)
	deeper := distuv.StudentsT{Nu: 4.4, Mu: severity, Sigma: math.Exp(-0.1 + 0.13*math.Log1p(severity) +
		0.13*math.Log(0.02+4*even*(1-even)) + 0.42*unsteady - 0.08*size - 0.41*early - 0.6*own)}
	risk := 0.0
	if grade < float64(len(Errors)) {
		risk += deeper.Survival((grade+1)*gradeStep + slack)
	}
	if grade > 0 {
		risk += deeper.CDF(grade*gradeStep - slack)
	}
	return risk
}
