package main

import (
	"context"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
)

// guessedCare is where the fit starts.
var guessedCare = peer.CareCurves{
	Sharpness: peer.Curve{Weakest: 1, Middle: 1, Strongest: 1},
	Tilt:      peer.Curve{Weakest: 0.3, Middle: 0.8, Strongest: 2},
}

// likelihoodWeight is how much predicting the movers' moves counts beside erring as they do. Sharpness and
// tilt can stand in for each other in the rates, and the likelihood settles which of them people use.
const likelihoodWeight = 0.1

// fitCare finds the curves with which the bot errs as the movers in rapid games do.
func fitCare(ctx context.Context, j *job) error {
	decisions, err := j.rapidDecisions(ctx)
	if err != nil {
		return err
	}
	err = solve(j, problem[decision]{
		values: &peer.FittedCare, sample: decisions, unit: "moves", files: j.rapid.files, fit: findCare,
		measure: gapMeasure, cost: func(decisions []decision) float64 { return misfit(targetsOf(decisions), withCheck, 0) },
	})
	if err == nil {
		reportCare(j.out, decisions.heldOut)
	}
	return err
}

func findCare(decisions []decision) error {
	peer.FittedCare = guessedCare
	targets, sharpness, tilt := targetsOf(decisions), &peer.FittedCare.Sharpness, &peer.FittedCare.Tilt
	return minimise(func() float64 { return misfit(targets, withCheck, likelihoodWeight) },
		&sharpness.Weakest, &sharpness.Middle, &sharpness.Strongest, &tilt.Weakest, &tilt.Middle, &tilt.Strongest)
}

// withCheck chooses as the bot does.
func withCheck(d decision) human.Odds { return peer.CareAt(d.Rating).Odds(d.raw, d.check) }
