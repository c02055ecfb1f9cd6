package chance

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"sync"

	"kibitz/assets"
	"kibitz/engine/uci"
)

// knots cut a lead in centipawns into stretches: an edge, a piece or so, and a rout. A mate counts as the last
// knot, so that a slower mate loses nothing.
var knots = [stretches + 1]float64{0, 200, 600, 1200}

const (
	stretches = 3
	terms     = 4 // a constant, the rating, the material and the move number
)

// Logistic is a curve whose log odds climb along each stretch of the lead at a slope of its own. A row holds
// the weights of the terms in the logarithm of that slope, so that in every situation, whatever the weights,
// a better score has a better chance.
type Logistic [stretches][terms]float64

// Fit is a curve, and how well curves fitted in the same way did on games that were held out.
type Fit struct {
	Curve   Logistic    `json:"curve"`
	HeldOut Reliability `json:"held_out"`
}

// Fitted returns the embedded curve, which is fitted to the results of rated Lichess games.
func Fitted() Logistic { return embedded().Curve }

// FittedReliability returns how well the embedded curve forecasts such games. Its bins are shared.
func FittedReliability() Reliability { return embedded().HeldOut }

var embedded = sync.OnceValue(func() (fit Fit) {
	if err := json.Unmarshal(assets.Chances, &fit); err != nil {
		panic(fmt.Sprintf("chance: the embedded curve: %v", err)) // a broken build, which every test would show
	}
	return fit
})

// Chance implements [Curve].
func (l Logistic) Chance(s uci.Score, in Situation) float64 {
	var logOdds float64
	for _, climb := range l.climbs(s, in.terms()) {
		logOdds += climb
	}
	return sigmoid(logOdds)
}

// ID implements [Curve].
func (l Logistic) ID() string {
	return fmt.Sprintf("rating-%08x", crc32.ChecksumIEEE(fmt.Append(nil, l)))
}

// climbs returns what each stretch adds to a score's log odds.
func (l *Logistic) climbs(s uci.Score, x [terms]float64) (climbs [stretches]float64) {
	worth := float64(s.Worth())
	for k := 0; k < stretches && math.Abs(worth) > knots[k]; k++ {
		var logSlope float64
		for i, weight := range l[k] {
			logSlope += weight * x[i]
		}
		pawns := (min(math.Abs(worth), knots[k+1]) - knots[k]) / 100
		climbs[k] = math.Copysign(pawns*math.Exp(logSlope), worth)
	}
	return climbs
}

// terms centres and scales a situation, and holds it within what the games cover.
func (in Situation) terms() [terms]float64 {
	scaled := func(value, low, high, middle, unit int) float64 {
		return float64(min(max(value, low), high)-middle) / float64(unit)
	}
	// A position given by its FEN may claim any move number, but a game takes about a ply to lose a pawn's worth.
	const allMaterial = 78
	ply := max(in.Ply, allMaterial-in.Material)
	return [terms]float64{
		1,
		scaled(in.Rating, 600, 2600, 1500, 500),
		scaled(in.Material, 0, allMaterial, 50, 25),
		scaled(ply, 0, 120, 40, 40),
	}
}
