package chance

import (
	"math"

	"gonum.org/v1/gonum/optimize"
)

// Firmness is how hard a fit is held to the curve that it starts from: the inverse variance of a normal prior
// on each weight.
type Firmness float64

const (
	// Loose lets thousands of games decide, and only keeps the weights that they say nothing about finite.
	Loose Firmness = 1
	// Firm suits a few hundred games: a slope is expected to be within about a quarter of the old one.
	Firm Firmness = 16
)

// gameWorth is the most independent outcomes that one game counts for, since its positions share a result.
// Over whole rated games, the variance of a game's mean error is about that of three independent ones.
const gameWorth = 3

// Refit returns the curve near l that best explains the outcomes.
func (l Logistic) Refit(outcomes []Outcome, firmness Firmness) Logistic {
	perGame := map[int]float64{}
	for _, o := range outcomes {
		perGame[o.Game]++
	}
	weights := make([]float64, len(outcomes))
	for i, o := range outcomes {
		weights[i] = min(gameWorth/perGame[o.Game], 1)
	}
	// cost is minus the log posterior of a change to the weights, whose gradient it also writes.
	cost := func(gradient, change []float64) (sum float64) {
		for i, c := range change {
			sum += float64(firmness) * c * c / 2
			gradient[i] = float64(firmness) * c
		}
		trial := l.moved(change)
		for n, o := range outcomes {
			x := o.In.terms()
			climbs, logOdds := trial.climbs(o.Score, x), 0.0
			for _, climb := range climbs {
				logOdds += climb
			}
			// The log loss, in a form that cannot overflow.
			sum += weights[n] * (max(logOdds, 0) + math.Log1p(math.Exp(-math.Abs(logOdds))) - o.Points*logOdds)
			miss := weights[n] * (sigmoid(logOdds) - o.Points)
			for i := range gradient {
				gradient[i] += miss * climbs[i/terms] * x[i%terms]
			}
		}
		return sum
	}
	unused := make([]float64, stretches*terms)
	problem := optimize.Problem{
		Func: func(change []float64) float64 { return cost(unused, change) },
		Grad: func(gradient, change []float64) { cost(gradient, change) },
	}
	// A search that stalls still returns the best point that it met, which is at worst the start.
	best, _ := optimize.Minimize(problem, make([]float64, stretches*terms), &optimize.Settings{GradientThreshold: 1e-3}, nil)
	return l.moved(best.X)
}

// moved returns the curve with a change added to its weights, row by row.
func (l Logistic) moved(change []float64) Logistic {
	for i, c := range change {
		l[i/terms][i%terms] += c
	}
	return l
}
