package main

import (
	"context"
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// stride is the distance between sampled positions: about one a game, since a game's positions share its result.
const stride = 89

// fitChances fits the curve of win chances to the results of the rapid games.
func fitChances(ctx context.Context, j *job) error {
	samples := split[chance.Sample]{pickSamples(j.rapid.fitting), pickSamples(j.rapid.heldOut)}
	outcomes, err := inBothParts(ctx, j.searcher, "positions of finished rapid games", samples, j.scoreSample)
	if err != nil {
		return err
	}
	return solve(j, problem[chance.Outcome]{
		values: &j.chances, file: "chances.json", sample: outcomes, unit: "positions", files: j.rapid.files,
		fit: func(outcomes []chance.Outcome) error {
			j.chances = chance.Fit{Curve: fitLogistic(outcomes), HeldOut: reportChances(j.out, outcomes)}
			return nil
		},
		measure: "log loss of the result",
		cost: func(outcomes []chance.Outcome) float64 {
			return meanOf(chance.Forecasts(j.chances.Curve, outcomes), chance.Forecast.LogLoss)
		},
	})
}

func pickSamples(games []gameText) (samples []chance.Sample) {
	number, met := 0, 0
	for g := range parsed(games) {
		number++
		for _, sample := range chance.Samples(number, g.Final, g.Result, g.forReview().Rating()) {
			if met++; met%stride == 1 {
				samples = append(samples, sample)
			}
		}
	}
	return samples
}

// scoreSample scores a sample as a [chance.Scorer] does, but through the cache.
func (j *job) scoreSample(ctx context.Context, s chance.Sample) (chance.Outcome, error) {
	results, err := j.searcher.search(ctx, uci.Request{Position: s.Position, Nodes: chance.SampleNodes})
	if err == nil {
		s.Score = chance.Deepened(results[0].Lines[0].Score, chance.SampleNodes)
	}
	return s.Outcome, err
}

// plainCurve has a slope of about a quarter to a pawn everywhere, for the fit to start from.
var plainCurve = chance.Logistic{{-1.4}, {-1.4}, {-1.4}}

func fitLogistic(outcomes []chance.Outcome) chance.Logistic {
	curve := plainCurve.Refit(outcomes, chance.Loose)
	for k, row := range curve {
		for i, weight := range row {
			curve[k][i] = math.Round(1000*weight) / 1000
		}
	}
	return curve
}
