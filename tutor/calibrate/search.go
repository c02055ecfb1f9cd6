package calibrate

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
	"kibitz/tutor/library"
)

// ErrNoResults means that none of the games has both moves and a result.
var ErrNoResults = errors.New("no game has both moves and a result, so there is nothing to check the win chances against")

// Search says how evidence is got from games that have not been reviewed.
type Search struct {
	Positions int    // the most to score
	Seed      uint64 // for choosing them, and for self-play
	// Progress is told how much of a stage is done. It may be nil, and calls may overlap.
	Progress func(stage string, done, total int)
}

// perGame is the most positions to score for each game. They share its result, so more would add little.
const perGame = 12

// Games returns the evidence of a fair sample of the games' positions, which the student's engine scores. Scores
// in the PGN are ignored: they are another engine's, on an unknown scale.
func (c *Calibrator) Games(ctx context.Context, s Search, source string, games iter.Seq2[library.Game, error]) (Evidence, error) {
	analyst, err := c.Engines.Analyst(ctx, uci.Live)
	if err != nil {
		return Evidence{}, err
	}
	samples, err := s.sample(ctx, c.Library, games)
	if err != nil {
		return Evidence{}, err
	}
	if len(samples) == 0 {
		return Evidence{}, ErrNoResults
	}
	outcomes, err := chance.Scorer{
		Engines: analyst.Engines, Priority: analyst.Priority,
		Progress: func(done, total int) { s.report("scoring positions", done, total) },
	}.Outcomes(ctx, samples)
	return Evidence{source, outcomes}, err
}

// sample draws positions evenly from any number of games, by reservoir sampling.
func (s Search) sample(ctx context.Context, l *library.Library, games iter.Seq2[library.Game, error]) (kept []chance.Sample, err error) {
	dice, number, met := rand.New(rand.NewPCG(s.Seed, 0)), 0, 0
	for g, err := range games {
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		number++
		for _, sample := range chance.Samples(number, g.Score.Final, g.Score.Result, l.ReviewInput(g).Rating()) {
			met++
			if len(kept) < s.Positions {
				kept = append(kept, sample)
			} else if i := dice.IntN(met); i < len(kept) {
				kept[i] = sample
			}
		}
	}
	dice.Shuffle(len(kept), func(i, j int) { kept[i], kept[j] = kept[j], kept[i] })
	return slices.Clip(kept[:min(len(kept), perGame*number)]), nil
}

func (s Search) report(stage string, done, total int) {
	if s.Progress != nil {
		s.Progress(stage, done, total)
	}
}
