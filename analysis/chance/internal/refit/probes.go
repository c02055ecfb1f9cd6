package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"kibitz/analysis/chance"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// makeProbes returns the rows of probes.tsv: positions from the human model's play in which a side is clearly
// ahead, but not so far that the score is arbitrary.
func makeProbes(ctx context.Context, scorer chance.Scorer) (rows []byte, err error) {
	const count, least, most = 40, 100, 600
	dice := rand.New(rand.NewPCG(1, 1))
	for made := 0; made < count; {
		// A probe has no history.
		p, err := rules.ParseFEN(playedOut(dice, 20+dice.IntN(60)).FEN())
		if err != nil {
			return nil, err
		}
		if p.Ending() != "" {
			continue
		}
		scored, err := scorer.Outcomes(ctx, []chance.Sample{{Position: p}})
		if err != nil {
			return nil, err
		}
		if worth := scored[0].Score.Worth(); max(worth, -worth) >= least && max(worth, -worth) <= most {
			rows, made = fmt.Appendf(rows, "%s\t%d\n", p.FEN(), worth), made+1
		}
	}
	return rows, nil
}

// playedOut returns where two club players stand after some plies, or at the end of a shorter game.
func playedOut(dice *rand.Rand, plies int) *rules.Position {
	p := rules.Start()
	for p.Ply() < plies && p.Ending() == "" {
		odds, roll := human.Embedded().Odds(p, human.Player{Rating: 1800}), dice.Float64()
		for len(odds) > 1 && roll > odds[0].Probability {
			odds, roll = odds[1:], roll-odds[0].Probability
		}
		p = p.Play(odds[0].Move)
	}
	return p
}
