// Package chance turns an engine's score into the result that a player can expect.
//
// A [Curve] does that. The [Fitted] one is a [Logistic], learnt from the [Outcome]s of positions in rated
// games, and [Assess] tells how well any curve's forecasts came true. Scores are Stockfish 15.1's;
// [CentipawnFactor] converts another engine's. docs/internals/calibration.md has the method and the measurements.
package chance

import (
	"math"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Situation is what a win chance depends on besides the score.
type Situation struct {
	Rating   int // of the players, on Lichess's scale
	Material int // of both sides, in pawns
	Ply      int
}

// In returns the situation of players of a rating in a position.
func In(p *rules.Position, rating int) Situation {
	return Situation{rating, p.Material(rules.White) + p.Material(rules.Black), p.Ply()}
}

// Curve gives the expected result of a score.
type Curve interface {
	// Chance returns the expected points, from 0 to 1, of the side whose score it is. The other side's
	// are the rest.
	Chance(uci.Score, Situation) float64
	// ID changes whenever the curve does, so that results derived from it can be told apart.
	ID() string
}

// Lichess is the curve of that site, which is the same for all players.
var Lichess Curve = lichess{}

// Lichess's published slope, and the centipawns at which it holds a score and counts a mate.
const (
	lichessSlope = 0.00368208
	ceiling      = 1000
)

// LichessPoints returns a score's win chance on Lichess's curve, from 0 to 100.
func LichessPoints(s uci.Score) float64 { return 100 * Lichess.Chance(s, Situation{}) }

type lichess struct{}

func (lichess) Chance(s uci.Score, _ Situation) float64 { return sigmoid(lichessSlope * held(s)) }
func (lichess) ID() string                              { return "lichess" }

func held(s uci.Score) float64 { return float64(min(max(s.Worth(), -ceiling), ceiling)) }

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
