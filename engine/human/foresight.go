package human

import (
	"encoding/json"
	"fmt"
	"math"
	"sync"

	"gonum.org/v1/gonum/blas/blas32"

	"kibitz/assets"
)

// Foresight corrects the embedded network, which looks only at the position, for what people see a move or two
// ahead. It is a small network of its own, which adds to the log odds of each likely move by its [Signs].
type Foresight struct {
	Network string `json:"network"` // the ID of the one that it was fitted to
	Units   []Unit `json:"units"`
}

// Unit is one of foresight's rectified linear units.
type Unit struct {
	In   Signs   `json:"in"`
	Bias float32 `json:"bias"`
	Out  float32 `json:"out"`
}

// FittedForesight returns the foresight in use. Only the command tutor/fit changes it.
var FittedForesight = sync.OnceValue(func() *Foresight {
	f := new(Foresight)
	if err := json.Unmarshal(assets.Foresight, f); err != nil {
		panic(fmt.Sprintf("human: the embedded foresight: %v", err)) // a broken build, which every test would show
	}
	return f
})

// Activity returns the unit's response to a move.
func (u *Unit) Activity(s *Signs) float32 {
	return max(u.Bias+blas32.Implementation().Sdot(SignCount, u.In[:], 1, s[:], 1), 0)
}

// Shift returns what is added to a move's log odds.
func (f *Foresight) Shift(s *Signs) (shift float64) {
	for i := range f.Units {
		shift += float64(f.Units[i].Out * f.Units[i].Activity(s))
	}
	return shift
}

// Only likely moves are looked at. More of them cost time and predict no better.
const (
	mostForeseen  = 8
	leastForeseen = 0.004
)

// Foresee appends the signs of the moves that foresight looks at, which are the first of a network's own odds.
func Foresee(signs []Signs, q Query, raw Odds) []Signs {
	for _, c := range raw[:min(len(raw), mostForeseen)] {
		if c.Probability >= leastForeseen {
			signs = append(signs, signsOf(q, raw, c))
		}
	}
	return signs
}

// Correct shifts a network's own odds by the signs of their first moves, and sorts them again.
func (f *Foresight) Correct(odds Odds, signs []Signs) {
	for i := range signs {
		odds[i].Probability *= math.Exp(f.Shift(&signs[i]))
	}
	total := odds.Total()
	for i := range odds {
		odds[i].Probability /= total
	}
	odds.Sort()
}
