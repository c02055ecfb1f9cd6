package peer

import (
	"math"
	"time"

	"kibitz/analysis/fitted"
	"kibitz/engine/human"
)

// The ratings over which care was fitted. Beyond them it stays as at the nearer end.
const (
	Weakest   = 600
	Strongest = 2600
)

// Curve is a quantity at the weakest rating, the middle one and the strongest.
type Curve struct {
	Weakest   float64 `json:"weakest"`
	Middle    float64 `json:"middle"`
	Strongest float64 `json:"strongest"`
}

// At returns the quantity at a rating, on the parabola through the curve's three points.
func (c Curve) At(rating int) float64 {
	x := 2*float64(min(max(rating, Weakest), Strongest)-Weakest)/(Strongest-Weakest) - 1
	return c.Middle + x*(c.Strongest-c.Weakest)/2 + x*x*((c.Strongest+c.Weakest)/2-c.Middle)
}

var (
	// FittedCare is the tilt of players in rapid games.
	FittedCare = fitted.Values[Curve]("care")
	// FittedUnaided is the sharpness that [UnaidedAt] gives.
	FittedUnaided = fitted.Values[Curve]("unaided")
	// FittedPaceExponent is the power of a game's length with which the tilt falls in games shorter than
	// rapidPace, which leave less time to calculate.
	FittedPaceExponent = fitted.Values[float64]("pace_exponent")
)

// rapidPace is the length of most of the games that care is fitted to.
const rapidPace = 10 * time.Minute

// CareAt returns the care of players at a Lichess rating. It only tilts: the model's odds are as sharp as people's.
func CareAt(rating int) Care { return Care{Sharpness: 1, Tilt: max(FittedCare.At(rating), 0)} }

// DrawnAt returns the care with which moves are drawn for a bot at a rating. Beginners lose more than the model's odds
// say, and no tilt is lower than none, so their odds are flattened. That suits playing, not predicting.
func DrawnAt(rating int) Care {
	const flattest, unflattenedFrom = 0.78, 1000 // chosen by the error rates under 900, and the ladder's lowest step
	c, above := CareAt(rating), float64(max(rating, Weakest)-Weakest)
	c.Sharpness = min(flattest+(1-flattest)*above/(unflattenedFrom-Weakest), 1)
	return c
}

// CareOf returns the care of a player's peers, at their rating and pace.
func CareOf(by human.Player) Care {
	c := CareAt(by.Rating)
	if by.ExpectedDuration > 0 && by.ExpectedDuration < rapidPace {
		c.Tilt *= math.Pow(by.ExpectedDuration.Seconds()/rapidPace.Seconds(), FittedPaceExponent)
	}
	return c
}

// UnaidedAt returns the care with which moves drawn without any engine lose about as much as players at a
// rating do. It suits playing, not predicting: it overstates the likeliest move.
func UnaidedAt(rating int) Care { return Care{Sharpness: FittedUnaided.At(rating)} }
