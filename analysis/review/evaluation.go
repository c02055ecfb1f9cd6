package review

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/analysis/fitted"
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

// Pooling is how a search's score is drawn toward those of the depths just before it, and a position's toward the
// score of the position before, if that expected the move that was played.
type Pooling struct {
	EarlierShare float64 `json:"earlier_share"` // of the way to the mean of the earlier depths
	ParentWeight float64 `json:"parent_weight"` // of each node of the position before, against one of its own
	WidestNoise  float64 `json:"widest_noise"`  // in centipawns; a wider difference is a discovery, and pulls no more
}

// FittedPooling is the pooling in use.
var FittedPooling = fitted.Values[Pooling]("pooling")

// lastDepths is how many of a search's depths are pooled.
const lastDepths = 4

// Evaluate returns the evaluation of a position that has had so many nodes in all, from its latest search: the
// best line, and that of each completed depth.
func Evaluate(best uci.Line, trace []uci.Line, nodes int) Evaluation {
	if best.Score.Exact {
		return Evaluation{Best: best, Nodes: Exact}
	}
	scores := scoresOf(trace)
	if len(scores) == 0 || scores[len(scores)-1] != best.Score {
		scores = append(scores, best.Score)
	}
	scores = scores[max(len(scores)-lastDepths, 0):]
	best.Score = drawnToward(best.Score, FittedPooling.EarlierShare, scores[:len(scores)-1]...)
	return Evaluation{Best: best, Nodes: nodes, Wobble: wobble(scores)}
}

// after returns the evaluation with a further search.
func (e Evaluation) after(r uci.Result, nodes int) Evaluation {
	next := Evaluate(r.Bounded(), r.Trace, e.nodes()+nodes)
	next.Rivals, next.Effort = e.Rivals, e.Effort
	return next
}

func scoresOf(lines []uci.Line) (scores []uci.Score) {
	for _, l := range lines {
		scores = append(scores, l.Score)
	}
	return scores
}

// drawnToward moves a score a share of the way to the mean of others. Results and dead draws are no guesses.
func drawnToward(s uci.Score, share float64, others ...uci.Score) uci.Score {
	pull, widest := 0.0, FittedPooling.WidestNoise
	for _, other := range others {
		if s.Centipawns != 0 && !s.Exact && !other.IsProven() {
			pull += min(max(float64(other.Centipawns-s.Centipawns), -widest), widest) / float64(len(others))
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

// Estimate returns the best line of the position at an index, with the score that a deep search is expected to give.
func Estimate(found []Evaluation, i int, p *rules.Position) uci.Line {
	line, nodes := found[i].Best, found[i].nodes()
	line.Score = chance.Deepened(line.Score, nodes)
	if i > 0 && found[i-1].nodes() > 0 && found[i-1].Best.First() == p.LastMove() {
		parent := found[i-1]
		weight := FittedPooling.ParentWeight * float64(parent.nodes())
		line.Score = drawnToward(line.Score, weight/(weight+float64(nodes)), chance.Deepened(parent.Best.Score, parent.nodes()).Negated())
	}
	return line
}

// compare returns the finding for the move at an index, from the evaluations of the game's positions.
func compare(found []Evaluation, i int, reached *rules.Position) Finding {
	if at(found, i).nodes() == 0 || at(found, i+1).nodes() == 0 {
		return Finding{}
	}
	played := Estimate(found, i+1, reached).After(reached.LastMove())
	if reached.IsCheckmate() {
		played.Score = uci.Score{Mate: 1}
	}
	return Finding{Estimate(found, i, reached.Previous()), played}
}
