package main

import (
	"context"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
)

// guessedCare is where the fit starts.
var guessedCare = peer.Curve{Weakest: 0.3, Middle: 0.8, Strongest: 2}

// fitCare finds the tilt with which the bot errs as the movers in rapid games do.
func fitCare(ctx context.Context, j *job) error {
	decisions, err := j.rapidDecisions(ctx)
	if err != nil {
		return err
	}
	err = solve(j, problem[decision]{
		values: &peer.FittedCare, sample: decisions, unit: "moves", files: j.rapid.files, fit: findCare,
		measure: gapMeasure, cost: func(decisions []decision) float64 { return misfit(targetsOf(decisions), withCheck) },
	})
	if err == nil {
		reportCare(j.out, decisions.heldOut)
	}
	return err
}

func findCare(decisions []decision) error {
	targets, tilt := targetsOf(decisions), &peer.FittedCare
	*tilt = guessedCare
	return minimise(func() float64 { return misfit(targets, withCheck) }, &tilt.Weakest, &tilt.Middle, &tilt.Strongest)
}

// withCheck chooses as the bot does.
func withCheck(d decision) human.Odds { return peer.DrawnAt(d.Rating).Odds(d.raw, d.check) }
