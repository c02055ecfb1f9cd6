package chance

import (
	"math"
	"slices"
)

// Reliability is how well forecasts came true. With no forecasts it is the zero value.
type Reliability struct {
	Games     int     `json:"games"`
	Positions int     `json:"positions"`
	Brier     float64 `json:"brier"`
	LogLoss   float64 `json:"log_loss"`
	// Error is the calibration error in points: how far a bin's results lie from its forecasts, on average
	// over the positions. Chance alone makes it several points in a hundred games.
	Error float64 `json:"error"`
	Bins  []Bin   `json:"bins,omitempty"` // by tenths of the chance, without the empty ones
}

// Bin is a point of a reliability diagram: the means of some like forecasts, and of their results.
type Bin struct {
	Positions int     `json:"positions"`
	Chance    float64 `json:"chance"`
	Points    float64 `json:"points"`
}

// Assess returns the reliability of forecasts.
func Assess(forecasts []Forecast) Reliability {
	r, games, total := Reliability{Positions: len(forecasts)}, map[int]bool{}, float64(len(forecasts))
	var bins [10]Bin
	for _, f := range forecasts {
		games[f.Game] = true
		r.Brier += (f.Chance - f.Points) * (f.Chance - f.Points) / total
		r.LogLoss += f.LogLoss() / total
		bin := &bins[min(int(f.Chance*float64(len(bins))), len(bins)-1)]
		*bin = Bin{bin.Positions + 1, bin.Chance + f.Chance, bin.Points + f.Points}
	}
	r.Games = len(games)
	for _, bin := range bins {
		if n := float64(bin.Positions); n > 0 {
			r.Error += 100 * math.Abs(bin.Chance-bin.Points) / total
			r.Bins = append(r.Bins, Bin{bin.Positions, bin.Chance / n, bin.Points / n})
		}
	}
	return r
}

// Band is a range of mean ratings.
type Band struct {
	Name      string
	From, End int // End is outside it
}

// Bands are those in which calibration is reported.
var Bands = []Band{
	{"under 1100", math.MinInt, 1100},
	{"1100-1499", 1100, 1500},
	{"1500-1899", 1500, 1900},
	{"1900 up", 1900, math.MaxInt},
}

// Has reports whether a rating lies in the band.
func (b Band) Has(rating int) bool { return b.From <= rating && rating < b.End }

// Of returns the forecasts that lie in the band.
func (b Band) Of(forecasts []Forecast) []Forecast {
	return slices.DeleteFunc(slices.Clone(forecasts), func(f Forecast) bool { return !b.Has(f.In.Rating) })
}
