package review

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// ladder holds the sizes of search, in nodes. A position climbs it one rung at a time.
var ladder = [...]int{8_000, 25_000, 80_000, 250_000, 800_000, 2_500_000}

// deepest ends the search of a position with few moves, such as a short mate, before its nodes are spent.
const deepest = 40

// plan is how an effort spends its nodes.
type plan struct {
	first, last int     // rungs
	price       float64 // the risk of a wrong verdict that justifies a million nodes
	rivalNodes  int     // for each rival move
}

var plans = [...]plan{
	Quick:    {first: 1, last: 2, price: 4, rivalNodes: 2_500},
	Standard: {first: 2, last: 5, price: 0.3, rivalNodes: 15_000},
	Deep:     {first: 4, last: 6, price: 0.03, rivalNodes: 100_000},
}

// inDoubt reports whether the verdict on a move is worth a search above a rung.
func (s stretch) inDoubt(i, rung int) bool {
	if rung >= plans[s.effort].last {
		return false
	}
	m := s.move(i)
	if live := at(s.live, i); !live.IsZero() && ladder[rung-1] <= thoroughNodes {
		if was := s.Judge.grade(s.game, m.Position, live, s.Scale).Verdict; was != m.Verdict && (was.IsError() || m.Verdict.IsError()) {
			return true // a live verdict is overruled only by a deeper search
		}
	}
	spread := (2.2 + 0.3*(s.found[i].Wobble+s.found[i+1].Wobble)) * math.Pow(0.78, float64(rung-1)) * (0.3 + 2.8*m.Chance*(1-m.Chance))
	severity := m.Scale.Severity(m.Best.Score, m.Played.Score)
	grade := min(math.Floor(severity/gradeStep), 3)
	risk := 0.0
	if grade < 3 {
		risk += math.Exp(-((grade+1)*gradeStep+2-severity)/spread) / 2
	}
	if grade > 0 {
		risk += math.Exp(-(severity-grade*gradeStep+2)/spread) / 2
	}
	return risk > plans[s.effort].price*float64(ladder[rung])/1e6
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
