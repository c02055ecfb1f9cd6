package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"kibitz/analysis/chance"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// makeProbes makes probes.tsv: positions from the human model's play in which a side has a clear lead. Their
// scores include the depth correction, and only the reference engine may give them.
func makeProbes(ctx context.Context, j *job) error {
	if j.searcher.name != chance.ReferenceEngine {
		fmt.Fprintf(j.out, "The probes stay: they need %s, not %s.\n", chance.ReferenceEngine, j.searcher.name)
		return nil
	}
	const count = 40
	var rows []byte
	dice := rand.New(rand.NewPCG(1, 1))
	for made := 0; made < count; {
		// A probe has no history.
		p, err := rules.ParseFEN(playedOut(dice, 20+dice.IntN(60)).FEN())
		if err != nil {
			return err
		}
		if p.Ending() != "" {
			continue
		}
		scored, err := j.scoreSample(ctx, chance.Sample{Position: p})
		if err != nil {
			return err
		}
		if worth := scored.Score.Worth(); isClearLead(float64(worth)) {
			rows, made = fmt.Appendf(rows, "%s\t%d\n", p.FEN(), worth), made+1
		}
	}
	j.files["probes.tsv"] = rows
	fmt.Fprintf(j.out, "Scored %d positions.\n", count)
	return nil
}

// playedOut returns where two club players stand after some plies, or at the end of a shorter game.
func playedOut(dice *rand.Rand, plies int) *rules.Position {
	p := rules.Start()
	for p.Ply() < plies && p.Ending() == "" {
		p = p.Play(human.Embedded().Odds(p, human.Player{Rating: 1800}).Draw(dice))
	}
	return p
}
