package review

import "kibitz/analysis/ending"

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
			least = max(least, s.needs(k, m))
			risks += riskBeside(at(s.evals, k), at(s.evals, k+1), m, DoubtOf(s.found, k, m))
		}
	}
	return max(least, int(plan.perRisk*FittedRisk.Budget*risks))
}

// simpleEndingNodes is what an error deserves where there is only a result to find, which a short search often misses.
const simpleEndingNodes = 600_000

// needs returns the nodes without which the verdict on a move is not given, however sure it is.
func (s stretch) needs(i int, m Move) int {
	if live := at(s.live, i); !live.IsZero() {
		if was := s.Judge.grade(s.game, m.Position, live).Verdict; was != m.Verdict && (was.IsError() || m.Verdict.IsError()) {
			return max(thoroughNodes/shortfall, plans[s.effort].errors) // only a search as deep overrules it
		}
	}
	if m.Verdict.IsError() && m.Grader.isSimpleEnding() {
		return simpleEndingNodes
	}
	if m.Verdict.IsError() {
		return plans[s.effort].errors
	}
	if before := m.Position.Previous(); ending.Of(m.Position).Topic != "" && (before == nil || ending.Of(before).Topic == "") {
		return plans[s.effort].taught // the coach names its result here
	}
	return 0
}
