package strength

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
	"gonum.org/v1/gonum/stat"

	"kibitz/engine/human"
)

// Example is one side of a game, played by someone whose rating is known.
type Example struct {
	Player string // "" if unknown
	Rating int
	Moves  []Signs // at least one
}

const (
	// ridge is the penalty on a standardised weight, in examples. Held-out error is the same from 10 to 40.
	ridge = 10
	// Analysed games are rarely short, so each example is also cut to under shortGame moves, and then counts
	// for shortWeight.
	shortGame   = 20
	shortWeight = 0.3
)

// Fit returns the estimator that best tells the examples' ratings. Some players must have several examples.
func Fit(examples []Example) (Estimator, error) {
	var rows []Example
	var ratings, weights []float64
	for i, whole := range examples {
		short := whole
		short.Moves = whole.Moves[:min(1+i%(shortGame-1), len(whole.Moves))]
		rows, weights = append(rows, whole, short), append(weights, 1, shortWeight)
		ratings = append(ratings, float64(whole.Rating), float64(whole.Rating))
	}
	if len(rows) == 0 {
		return Estimator{}, errors.New("there is no game to fit to")
	}
	e := Estimator{Network: human.Embedded().ID()}
	e.Mean, e.Variance = stat.MeanVariance(ratings, weights)
	if err := e.fitWeights(rows, weights); err != nil {
		return e, fmt.Errorf("fitting the weights: %w", err)
	}
	if err := e.fitNoise(rows); err != nil {
		return e, fmt.Errorf("fitting the noise: %w", err)
	}
	return e, e.fitStyle(examples)
}

// fitWeights is a weighted ridge regression of the rating on standardised summaries.
func (e *Estimator) fitWeights(rows []Example, weights []float64) error {
	size := len(summary(rows[0].Moves))
	x, y := mat.NewDense(len(rows), size, nil), mat.NewVecDense(len(rows), nil)
	for i, row := range rows {
		x.SetRow(i, summary(row.Moves))
		y.SetVec(i, (float64(row.Rating)-e.Mean)*math.Sqrt(weights[i]))
	}
	means, spreads := make([]float64, size), make([]float64, size)
	for j := range size {
		means[j], spreads[j] = stat.MeanStdDev(mat.Col(nil, j, x), weights)
		spreads[j] += 1e-9 // a channel of the network may be dead
	}
	x.Apply(func(i, j int, v float64) float64 { return (v - means[j]) / spreads[j] * math.Sqrt(weights[i]) }, x)
	var gram mat.Dense
	gram.Mul(x.T(), x)
	for j := range size {
		gram.Set(j, j, gram.At(j, j)+ridge)
	}
	var moments, solution mat.VecDense
	moments.MulVec(x.T(), y)
	if err := solution.SolveVec(&gram, &moments); err != nil {
		return err
	}
	e.Weights = floats.DivTo(make([]float64, size), solution.RawVector().Data, spreads)
	e.Intercept = e.Mean - floats.Dot(e.Weights, means)
	return nil
}

// fitNoise finds the Form and Luck under which the errors of the raw guesses are likeliest. Form includes Style.
func (e *Estimator) fitNoise(rows []Example) error {
	misses := make([]float64, len(rows))
	for i, row := range rows {
		misses[i] = e.guess(row.Moves) - float64(row.Rating)
	}
	set := func(logs []float64) { e.Form, e.Luck = e.Variance*math.Exp(logs[0]), e.Variance*math.Exp(logs[1]) }
	best, err := optimize.Minimize(optimize.Problem{Func: func(logs []float64) (cost float64) {
		set(logs)
		for i, row := range rows {
			variance := e.Variance * (1 - e.reliability(len(row.Moves)))
			cost += math.Log(variance) + misses[i]*misses[i]/variance
		}
		return cost
	}}, make([]float64, 2), nil, nil)
	if err == nil {
		set(best.X)
	}
	return err
}

// fitStyle moves out of Form what a player's errors have in common from one game to the next.
func (e *Estimator) fitStyle(examples []Example) error {
	var products []float64
	last := map[string]float64{}
	for _, example := range examples {
		miss := e.Weigh(example.Moves).Rating - float64(example.Rating)
		if before, met := last[example.Player]; met && example.Player != "" {
			products = append(products, before*miss)
		}
		last[example.Player] = miss
	}
	if len(products) == 0 {
		return errors.New("no player has two games")
	}
	e.Style = min(max(stat.Mean(products, nil), 0), e.Form)
	e.Form -= e.Style
	return nil
}
