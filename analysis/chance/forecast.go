package chance

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Forecast is an outcome with the chance that a curve gave it.
type Forecast struct {
	Outcome
	Chance float64
}

// Forecasts returns a curve's forecast of each outcome.
func Forecasts(c Curve, outcomes []Outcome) []Forecast {
	forecasts := make([]Forecast, len(outcomes))
	for i, o := range outcomes {
		forecasts[i] = Forecast{o, c.Chance(o.Score, o.In)}
	}
	return forecasts
}

// folds is how many parts the games are split into for [HeldOut].
const folds = 5

// HeldOut returns a forecast of each outcome by a curve that was fitted without that outcome's game.
func HeldOut(outcomes []Outcome, fit func([]Outcome) Curve) []Forecast {
	foldOf := map[int]int{}
	for _, o := range outcomes {
		if _, met := foldOf[o.Game]; !met {
			foldOf[o.Game] = len(foldOf) % folds
		}
	}
	forecasts := make([]Forecast, len(outcomes))
	for fold := range folds {
		curve := fit(slices.DeleteFunc(slices.Clone(outcomes), func(o Outcome) bool { return foldOf[o.Game] == fold }))
		for i, o := range outcomes {
			if foldOf[o.Game] == fold {
				forecasts[i] = Forecast{o, curve.Chance(o.Score, o.In)}
			}
		}
	}
	return forecasts
}

// LogLoss returns minus the log of the chance given to what happened. A draw is half a win and half a loss.
func (f Forecast) LogLoss() float64 {
	const surest = 1e-4 // so that one certainty that fails costs much, but not everything
	p := min(max(f.Chance, surest), 1-surest)
	return -f.Points*math.Log(p) - (1-f.Points)*math.Log(1-p)
}

// Mean is a mean over positions, with its standard error. That allows for the positions of a game sharing one
// result, and is infinite for a single game.
type Mean struct{ Value, Error float64 }

// Margin returns how far luck can be expected to move the mean: two standard errors.
func (m Mean) Margin() float64 { return 2 * m.Error }

// Clear reports whether the mean is further from zero than luck would explain.
func (m Mean) Clear() bool { return math.Abs(m.Value) > m.Margin() }

// Drift returns by how much the side that was ahead did better than forecast, from -1 to 1.
func Drift(forecasts []Forecast) Mean {
	return meanByGame(forecasts, func(i int) float64 {
		f := forecasts[i]
		if f.Score.Worth() == 0 {
			return 0
		}
		return (f.Points - f.Chance) * math.Copysign(1, float64(f.Score.Worth()))
	})
}

// Gain returns how much lower the log loss of some forecasts is than that of others, of the same outcomes.
func Gain(forecasts, over []Forecast) Mean {
	return meanByGame(forecasts, func(i int) float64 { return over[i].LogLoss() - forecasts[i].LogLoss() })
}

func meanByGame(forecasts []Forecast, value func(i int) float64) Mean {
	values := make([]float64, len(forecasts))
	for i := range values {
		values[i] = value(i)
	}
	mean, residuals := stat.Mean(values, nil), map[int]float64{}
	for i, f := range forecasts {
		residuals[f.Game] += values[i] - mean
	}
	games := float64(len(residuals))
	if games < 2 {
		return Mean{mean, math.Inf(1)}
	}
	var squares float64
	for _, game := range slices.Sorted(maps.Keys(residuals)) {
		squares += residuals[game] * residuals[game]
	}
	return Mean{mean, math.Sqrt(squares*games/(games-1)) / float64(len(values))}
}
