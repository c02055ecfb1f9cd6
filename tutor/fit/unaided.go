package main

import (
	"context"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
)

// fitUnaided finds the sharpness with which the bot errs as the movers do when it has no engine.
func fitUnaided(ctx context.Context, j *job) error {
	decisions, err := j.rapidDecisions(ctx)
	if err != nil {
		return err
	}
	err = solve(j, problem[decision]{
		values: &peer.FittedUnaided, sample: decisions, unit: "moves", files: j.rapid.files, fit: findUnaided,
		measure: gapMeasure, cost: func(decisions []decision) float64 { return misfit(targetsOf(decisions), withoutEngine) },
	})
	if err == nil {
		reportPolicies(j.out, decisions.heldOut)
	}
	return err
}

func findUnaided(decisions []decision) error {
	targets, curve := targetsOf(decisions), &peer.FittedUnaided
	*curve = peer.Curve{Weakest: 1, Middle: 4, Strongest: 12}
	return minimise(func() float64 { return misfit(targets, withoutEngine) }, &curve.Weakest, &curve.Middle, &curve.Strongest)
}

func withoutEngine(d decision) human.Odds { return peer.UnaidedAt(d.Rating).Odds(d.raw, peer.Losses{}) }
