package review

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// inDoubt reports whether the verdict on a move is worth a search above a rung.
func (s stretch) inDoubt(i, rung int) bool {
	if rung >= len(ladder) {
		return false
	}
	m := s.move(i)
	if m.Verdict.IsError() && rung < plans[s.effort].errors {
		return true
	}
	if live := at(s.live, i); !live.IsZero() && ladder[rung-1] < thoroughNodes {
		if was := s.Judge.grade(s.game, m.Position, live, s.Scale).Verdict; was != m.Verdict && (was.IsError() || m.Verdict.IsError()) {
			return true // a live verdict is overruled only by a deeper search
		}
	}
	return risk(m, s.found[i], s.found[i+1]) > plans[s.effort].price*float64(ladder[rung])/1e6
}

// risk returns the probability that a far deeper search would put a move more than a point outside its grade.
//
// How far a deep search's loss lies from a shallow one's follows Student's t. The figures are a maximum
// likelihood fit to searches of 2.5 million nodes on real games. The spread shrinks with the nodes and for the
// engine's own choice; it grows with the loss, with an unsteady score, and in an open game. A best move that
// changes between depths added nothing to that.
func risk(m Move, before, after Evaluation) float64 {
	const slack = 1
	severity, own := m.Scale.Severity(m.Best.Score, m.Played.Score), 0.0
	grade := min(math.Floor(severity/gradeStep), float64(len(Errors)))
	if before.Best.First() == m.Move {
		grade, own = 0, 1 // if its score has fallen, a deeper search may well choose another
	}
	if grade == 0 && m.Verdict.IsError() {
		return 0.5 // the verdict rests on a mate that only one of the two searches has seen
	}
	even := (m.Chance + m.After) / 2
	size := (before.size() + min(after.size(), before.size()+1)) / 2
	deeper := distuv.StudentsT{Nu: 4.5, Mu: 0.97 * severity, Sigma: math.Exp(0.31 - 0.217*size - 0.77*own +
		0.2*math.Log1p(severity) + 0.2*math.Log1p(before.Wobble+after.Wobble) + 0.11*math.Log(0.02+4*even*(1-even)))}
	risk := 0.0
	if grade < float64(len(Errors)) {
		risk += deeper.Survival((grade+1)*gradeStep + slack)
	}
	if grade > 0 {
		risk += deeper.CDF(grade*gradeStep - slack)
	}
	return risk
}

// size returns the logarithm of an evaluation's nodes, in units of 25,000.
func (e Evaluation) size() float64 {
	return math.Log(float64(ladder[min(e.Rung, len(ladder))-1]) / 25_000)
}

// wobble returns how far the scores of the last depths lie apart, in Lichess's points of win chance.
func wobble(trace []uci.Line, scale float64) float64 {
	const depths = 4
	low, high := 1.0, 0.0
	for _, l := range trace[max(len(trace)-depths, 0):] {
		c := chance.Lichess.Chance(scaled(l, scale).Score, chance.Situation{})
		low, high = min(low, c), max(high, c)
	}
	return math.Round(1000*max(high-low, 0)) / 10
}
