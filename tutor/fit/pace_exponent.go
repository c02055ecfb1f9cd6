package main

import (
	"context"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// fitPaceExponent finds how the tilt must fall for peers to err as the movers in blitz games do.
func fitPaceExponent(ctx context.Context, j *job) error {
	spots := split[spot]{blitzSpots(j.blitz.fitting, j.paceMoves), blitzSpots(j.blitz.heldOut, j.paceMoves/2)}
	decisions, err := inBothParts(ctx, j.searcher, "moves of blitz games", spots, j.examine)
	if err != nil {
		return err
	}
	return solve(j, problem[decision]{
		values: &peer.FittedPaceExponent, sample: decisions, unit: "moves", files: j.blitz.files, fit: findPaceExponent,
		measure: gapMeasure, cost: func(decisions []decision) float64 { return misfit(targetsOf(decisions), atOwnPace) },
	})
}

// blitzSpots returns up to n moves. It takes one game of each player, so that nobody stands for a rating, and no
// move made with under a tenth of the clock, since blindspots count those apart.
func blitzSpots(games []gameText, n int) (spots []spot) {
	met := map[string]bool{}
	for g := range parsed(games) {
		control, _ := g.TimeControl()
		for _, s := range spotsIn(g) {
			m := g.Main.Moves[s.ply]
			shortOfTime := m.HasClock && m.Clock < control.Base/10
			if !met[g.Tags.Player(rules.Colors[s.ply%2])] && !shortOfTime && s.Rating <= peer.Strongest {
				spots = append(spots, s)
			}
		}
		for _, side := range rules.Colors {
			met[g.Tags.Player(side)] = true
		}
	}
	return someOf(spots, n)
}

func findPaceExponent(decisions []decision) error {
	targets := targetsOf(decisions)
	peer.FittedPaceExponent = 0.5
	return minimise(func() float64 { return misfit(targets, atOwnPace) }, &peer.FittedPaceExponent)
}

func atOwnPace(d decision) human.Odds { return peer.CareOf(d.Player).Odds(d.raw, d.check) }
