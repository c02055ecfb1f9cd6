package main

import (
	"slices"

	"gonum.org/v1/gonum/optimize"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
)

// fit holds the curves of package peer.
type fit struct{ sharpness, tilt, unaided peer.Curve }

// guess is where the search starts.
var guess = fit{peer.Curve{1, 1, 1}, peer.Curve{0, 0.8, 2}, peer.Curve{1, 4, 12}}

// shipped returns the curves that package peer has.
func shipped() (f fit) {
	for i, rating := range []int{peer.Weakest, (peer.Weakest + peer.Strongest) / 2, peer.Strongest} {
		care := peer.CareAt(rating)
		f.sharpness[i], f.tilt[i], f.unaided[i] = care.Sharpness, care.Tilt, peer.UnaidedAt(rating).Sharpness
	}
	return f
}

func (f fit) care(rating int) peer.Care {
	return peer.Care{Sharpness: f.sharpness.At(rating), Tilt: f.tilt.At(rating)}
}

func (f fit) checked(s sample) human.Odds { return f.care(s.Rating).Odds(s.Raw, s.check) }

func (f fit) withoutEngine(s sample) human.Odds {
	return peer.Care{Sharpness: f.unaided.At(s.Rating)}.Odds(s.Raw, peer.Losses{})
}

// fitTo finds the curves with which the bot errs as the movers of the samples do.
func fitTo(samples []sample) (f fit, err error) {
	var targets []target
	for _, band := range bandGroups() {
		held := band.of(samples)
		targets = append(targets, target{held, compare(held, guess.checked).squaredGaps})
	}
	err = minimise(slices.Concat(guess.sharpness[:], guess.tilt[:]), func(x []float64) float64 {
		f.sharpness, f.tilt = peer.Curve(x), peer.Curve(x[3:])
		return misfit(targets, f.checked, likelihoodWeight)
	})
	if err != nil {
		return f, err
	}
	err = minimise(guess.unaided[:], func(x []float64) float64 {
		f.unaided = peer.Curve(x)
		return misfit(targets, f.withoutEngine, 0)
	})
	return f, err
}

// likelihoodWeight is how much predicting the movers' moves counts beside erring as they do. Sharpness and
// tilt can stand in for each other in the rates, and the likelihood settles which of them people use.
const likelihoodWeight = 0.1

// target is a band's samples, with the variance of each gap between bot and movers. The variance is that
// under the guess, so that the fit cannot excuse a gap by being noisy.
type target struct {
	samples  []sample
	variance errs
}

// misfit returns the squared gaps to the movers, in standard errors, plus some of the deviance.
func misfit(targets []target, choose policy, likelihood float64) (sum float64) {
	for _, t := range targets {
		c := compare(t.samples, choose)
		for k, variance := range t.variance {
			gap := c.bot[k] - c.mover[k]
			sum += gap * gap / variance
		}
		sum += likelihood * float64(c.count) * c.logLoss / c.weight
	}
	return sum
}

// minimise leaves cost last called at its minimum.
func minimise(start []float64, cost func([]float64) float64) error {
	settings := &optimize.Settings{Converger: &optimize.FunctionConverge{Absolute: 0.05, Iterations: 20}}
	result, err := optimize.Minimize(optimize.Problem{Func: cost}, start, settings, &optimize.NelderMead{SimplexSize: 0.2})
	if err == nil {
		cost(result.X)
	}
	return err
}
