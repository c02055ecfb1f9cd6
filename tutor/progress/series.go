package progress

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"gonum.org/v1/gonum/stat"
)

// fewestForTrend is the games below which no change is claimed: with fewer than ten in each half, the
// test's normal approximation is too bold.
const fewestForTrend = 20

// Series is a figure for each game.
type Series struct {
	Games  int     `json:"games"`
	Mean   float64 `json:"mean"`
	Claim  string  `json:"claim"`  // "" if there are too few games
	Change int     `json:"-"`      // 1 or -1 if the Claim is that it has gone up or down
	Points []Point `json:"points"` // the oldest first
}

// Point is one game.
type Point struct {
	Time    time.Time `json:"date,omitzero"`
	Value   float64   `json:"value"`
	Average float64   `json:"average"` // of the games about it
}

func accuracySeries(games []game) Series {
	return series(games, "%.0f%%", func(g game) (value, weight float64) { return g.Tallies[g.side()].Accuracy, 1 })
}

func blunderSeries(games []game) Series {
	return series(games, "%.1f", func(g game) (value, weight float64) {
		t := g.Tallies[g.side()]
		return 100 * float64(t.Blunders) / float64(t.Moves), float64(t.Moves)
	})
}

func series(games []game, format string, measure func(game) (value, weight float64)) Series {
	n := len(games)
	s, values, weights := Series{Games: n, Points: make([]Point, n)}, make([]float64, n), make([]float64, n)
	if n == 0 {
		return s
	}
	for i, g := range games {
		values[i], weights[i] = measure(g)
	}
	for i, average := range smoothed(values, weights) {
		s.Points[i] = Point{games[i].Time, tenths(values[i]), tenths(average)}
	}
	s.Mean = tenths(stat.Mean(values, weights))
	if n < fewestForTrend {
		return s
	}
	half := n / 2
	before, beforeError := meanWithError(values[:half], weights[:half])
	after, afterError := meanWithError(values[half:], weights[half:])
	s.Claim = fmt.Sprintf("About "+format+", with no clear change.", s.Mean)
	if math.Abs(after-before) > clearOfOne*math.Hypot(beforeError, afterError) {
		s.Change = cmp.Compare(after, before)
		direction := map[int]string{1: "Up", -1: "Down"}[s.Change]
		s.Claim = fmt.Sprintf("%s from "+format+" to "+format+" in your last %d games.", direction, before, after, n-half)
	}
	return s
}

// smoothed returns at each game the mean of those about it, weighted by a bell curve. Its width was chosen by
// eye: a bad month shows, and a bad evening does not.
func smoothed(values, weights []float64) []float64 {
	width := max(float64(len(values))/14, 3)
	bell, means := make([]float64, int(3*width)), make([]float64, len(values))
	for d := range bell {
		bell[d] = math.Exp(-math.Pow(float64(d)/width, 2) / 2)
	}
	for i := range means {
		var sum, total float64
		for j := max(i-len(bell)+1, 0); j < min(i+len(bell), len(values)); j++ {
			w := weights[j] * bell[max(i-j, j-i)]
			sum, total = sum+w*values[j], total+w
		}
		means[i] = sum / total
	}
	return means
}

// meanWithError returns a weighted mean and its standard error, with games as the independent units.
func meanWithError(values, weights []float64) (mean, standardError float64) {
	mean = stat.Mean(values, weights)
	var squares, total float64
	for i, v := range values {
		off := weights[i] * (v - mean)
		squares, total = squares+off*off, total+weights[i]
	}
	n := float64(len(values))
	return mean, math.Sqrt(squares*n/(n-1)) / total
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }
