package peer

import (
	"math"
	"time"

	"kibitz/engine/human"
)

// The ratings over which care was fitted. Beyond them it stays as at the nearer end.
const (
	Weakest   = 600
	Strongest = 2600
)

// Curve is a quantity at the weakest rating, the middle one and the strongest.
type Curve [3]float64

// From `go run ./tutor/bot/internal/fit`, on 21,000 positions; docs/bot.md says how they do.
var (
	sharpness = Curve{0.79, 1.00, 0.88}
	tilt      = Curve{0.03, 0.69, 2.23}
	unaided   = Curve{1.17, 3.76, 16.30}
)

// At returns the quantity at a rating, on the parabola through the curve's three points.
func (c Curve) At(rating int) float64 {
	x := 2*float64(min(max(rating, Weakest), Strongest)-Weakest)/(Strongest-Weakest) - 1
	return c[1] + x*(c[2]-c[0])/2 + x*x*((c[2]+c[0])/2-c[1])
}

// CareAt returns the care of players at a Lichess rating.
func CareAt(rating int) Care { return Care{Sharpness: sharpness.At(rating), Tilt: tilt.At(rating)} }

// Care was fitted to rapid games. Faster ones leave less time to calculate, so the tilt falls with a power of
// the pace. It was set so that 60 games of three-minute players hold as many mistakes as are expected.
const (
	fittedPace   = 10 * time.Minute
	paceExponent = 0.4
)

// CareOf returns the care of a player's peers, at their rating and pace.
func CareOf(by human.Player) Care {
	c := CareAt(by.Rating)
	if by.Pace > 0 && by.Pace < fittedPace {
		c.Tilt *= math.Pow(by.Pace.Seconds()/fittedPace.Seconds(), paceExponent)
	}
	return c
}

// UnaidedAt returns the care with which moves drawn without any engine lose about as much as players at a
// rating do. It suits playing, not predicting: it overstates the likeliest move.
func UnaidedAt(rating int) Care { return Care{Sharpness: unaided.At(rating)} }
