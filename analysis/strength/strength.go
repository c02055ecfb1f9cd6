// Package strength estimates a player's rating from their moves alone, on Lichess's rapid scale.
//
// [Observe] reads the [Signs] of strength off each move. An [Estimator] weighs one game's into [Evidence], which
// is small enough to store, and pools any number of games into an [Estimate] with an 80% interval. Neither the
// ratings in a game's tags nor the opponent's errors play a part. docs/internals/model.md has the measurements.
package strength

import (
	"encoding/json"
	"fmt"
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/assets"
)

// What is believed of a player before any move is seen: the mean and spread of the ratings of the Lichess players
// who were kept out of the human model's training.
const usualRating, usualSpread = 1600, 370

// The ratings that players have on Lichess.
const lowest, highest = 400, 3200

// coverage is how often an estimate's interval should hold the true rating.
const coverage = 0.8

// Estimate is a rating with its 80% interval.
type Estimate struct {
	Rating int `json:"rating"`
	Low    int `json:"low"`
	High   int `json:"high"`
}

// Evidence is what one side's moves in one game say. The zero Evidence says nothing.
type Evidence struct {
	// Rating is right on average for players of any strength, but is too noisy to show.
	Rating float64 `json:"rating"`
	Moves  int     `json:"moves"`
}

// Estimator is a linear model of the rating, with the size of its errors. Variances are in squared rating points.
type Estimator struct {
	Network   string    `json:"network"` // the ID of the human model whose signs were weighed
	Weights   []float64 `json:"weights"`
	Intercept float64   `json:"intercept"`

	// Mean and Variance are of the ratings that it was fitted to, toward which its raw guesses lean.
	Mean     float64 `json:"mean"`
	Variance float64 `json:"variance"`

	// Evidence from n moves errs with the variance Style + Form + Luck/n.
	Style float64 `json:"style"` // a player's own, the same in all their games
	Form  float64 `json:"form"`  // a game's
	Luck  float64 `json:"luck"`  // a move's
}

// Fitted returns the embedded estimator, which is fitted to rated Lichess games. Its weights are shared.
func Fitted() Estimator { return fitted() }

var fitted = sync.OnceValue(func() (e Estimator) {
	if err := json.Unmarshal(assets.Strength, &e); err != nil {
		panic(fmt.Sprintf("strength: the embedded estimator: %v", err)) // a broken build, which every test would show
	}
	return e
})

// Weigh returns the evidence of one side's moves in a game.
func (e Estimator) Weigh(moves []Signs) Evidence {
	if len(moves) == 0 {
		return Evidence{}
	}
	// A game unlike any that was fitted, such as one from a composed position, must not count for too much.
	limit := 3 * math.Sqrt(e.Variance)
	lead := min(max(e.guess(moves)-e.Mean, -limit), limit)
	return Evidence{math.Round(e.Mean + lead/e.reliability(len(moves))), len(moves)}
}

func (e Estimator) guess(moves []Signs) float64 {
	return e.Intercept + floats.Dot(e.Weights, summary(moves))
}

// noise returns the variance of a game's evidence around what all that player's games would say.
func (e Estimator) noise(moves int) float64 { return e.Form + e.Luck/float64(moves) }

// reliability returns the share of a player's distance from the mean that a raw guess recovers.
func (e Estimator) reliability(moves int) float64 {
	return e.Variance / (e.Variance + e.Style + e.noise(moves))
}

// Pool returns the estimate from some games of one player. Its rating leans toward the usual one, the less the more
// moves there are. Its interval does not, so that it holds for a beginner or a master as often as for anyone.
func (e Estimator) Pool(games ...Evidence) Estimate {
	var weight, lead float64
	for _, g := range games {
		if g.Moves > 0 {
			weight += 1 / e.noise(g.Moves)
			lead += (g.Rating - usualRating) / e.noise(g.Moves)
		}
	}
	if weight == 0 {
		return Estimate{usualRating, lowest, highest}
	}
	variance := 1/weight + e.Style
	evidence := distuv.Normal{Mu: usualRating + lead/weight, Sigma: math.Sqrt(variance)}
	likeliest := usualRating + lead/weight*usualSpread*usualSpread/(usualSpread*usualSpread+variance)
	whole := func(rating float64) int { return min(max(int(math.Round(rating)), lowest), highest) }
	low, high := evidence.Quantile((1-coverage)/2), evidence.Quantile((1+coverage)/2)
	return Estimate{Rating: whole(likeliest), Low: whole(min(low, likeliest)), High: whole(max(high, likeliest))}
}
