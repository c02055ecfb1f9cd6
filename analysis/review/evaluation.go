package review

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Evaluation is what the engine has found in one position.
type Evaluation struct {
	Best   uci.Line   `json:"best"`
	Nodes  int        `json:"nodes,omitempty"`  // of all its searches; 0 is not searched
	Rung   int        `json:"rung,omitempty"`   // stands for Nodes in older records
	Wobble float64    `json:"wobble,omitempty"` // how far the last depths disagreed, in points of win chance
	Rivals []uci.Line `json:"rivals,omitempty"` // the best few moves from one lighter search, best first
	Effort Effort     `json:"effort,omitempty"` // at which the verdict on the move from here is settled
}

// Exact is the Nodes of a score that no search would change, such as that of a game's end.
const Exact = math.MaxInt32

// nodes returns how much searching the evaluation rests on.
func (e Evaluation) nodes() int {
	if e.Nodes == 0 && e.Rung > 0 {
		return int(8_000 * math.Pow(3.4, float64(e.Rung-1)))
	}
	return e.Nodes
}

// A search's score is drawn toward those of the depths just before it, and a position's toward the score of the
// position before, if that expected the move that was played. The weights were fitted to deep searches of real
// games. Neither pull counts a difference beyond the widest, which is a discovery and not noise.
const (
	lastDepths   = 4
	earlierShare = 0.35
	parentWeight = 1.5 // for each of its nodes, against one of the position's own
	widestNoise  = 90  // centipawns
)

// after returns the evaluation with a further search.
func (e Evaluation) after(r uci.Result, nodes int) Evaluation {
	e.Best, e.Nodes, e.Rung = r.Bounded(), e.nodes()+nodes, 0
	scores := scoresOf(r.Trace)
	if e.Best.Score != r.Best().Score || scores == nil {
		scores = append(scores, e.Best.Score)
	}
	scores = scores[max(len(scores)-lastDepths, 0):]
	e.Wobble = wobble(scores)
	e.Best.Score = drawnToward(e.Best.Score, earlierShare, scores[:len(scores)-1]...)
	return e
}

func scoresOf(lines []uci.Line) (scores []uci.Score) {
	for _, l := range lines {
		scores = append(scores, l.Score)
	}
	return scores
}

// drawnToward moves a score a share of the way to the mean of others. Mates and dead draws are no guesses.
func drawnToward(s uci.Score, share float64, others ...uci.Score) uci.Score {
	pull := 0.0
	for _, other := range others {
		if s.Centipawns != 0 && other.Mate == 0 {
			pull += float64(min(max(other.Centipawns-s.Centipawns, -widestNoise), widestNoise)) / float64(len(others))
		}
	}
	s.Centipawns += int(math.Round(share * pull))
	return s
}

// wobble returns how far some scores lie apart, in Lichess's points of win chance.
func wobble(scores []uci.Score) float64 {
	low, high := 100.0, 0.0
	for _, s := range scores {
		points := chance.LichessPoints(s)
		low, high = min(low, points), max(high, points)
	}
	return math.Round(10*(high-low)) / 10
}

// estimate returns the best line of the position at an index, with the score that a deep search is expected to give.
func estimate(found []Evaluation, i int, p *rules.Position) uci.Line {
	line, nodes := found[i].Best, found[i].nodes()
	line.Score = chance.Deepened(line.Score, nodes)
	if i > 0 && found[i-1].nodes() > 0 && found[i-1].Best.First() == p.LastMove() {
		parent := found[i-1]
		weight := parentWeight * float64(parent.nodes())
		line.Score = drawnToward(line.Score, weight/(weight+float64(nodes)), chance.Deepened(parent.Best.Score, parent.nodes()).Negated())
	}
	return line
}

// compare returns the finding for the move at an index, from the evaluations of the game's positions.
func compare(found []Evaluation, i int, reached *rules.Position) Finding {
	if at(found, i).nodes() == 0 || at(found, i+1).nodes() == 0 {
		return Finding{}
	}
	played := estimate(found, i+1, reached).After(reached.LastMove())
	if reached.IsCheckmate() {
		played.Score = uci.Score{Mate: 1}
	}
	return Finding{estimate(found, i, reached.Previous()), played}
}
