package main

import (
	"math"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
)

// errorRates is what a move gives away: its loss in points, and 100 for the one of inaccuracy, mistake and
// blunder that it is. Averaged, that is the mean loss and three percentages.
type errorRates [4]float64

func ratesOf(loss float64) errorRates {
	rates := errorRates{loss}
	if rank := errorRank(loss); rank > 0 {
		rates[rank] = 100
	}
	return rates
}

func (e *errorRates) add(other errorRates, weight float64) {
	for k := range e {
		e[k] += weight * other[k]
	}
}

// expected returns what a move drawn from some odds gives away on average.
func (d decision) expected(odds human.Odds) (rates errorRates) {
	for _, c := range odds {
		if rate, drawn := d.drawn[c.Move]; drawn {
			rates.add(ratesOf(d.judged.Known[c.Move]), c.Probability/rate)
		}
	}
	return rates
}

// policy is a way to choose moves.
type policy func(decision) human.Odds

// comparison sums what a policy and the movers do in the same positions.
type comparison struct {
	count       int
	weight      float64
	bot, mover  errorRates
	squaredGaps errorRates
	logLoss     float64 // of the policy as a prediction of the mover's move
}

func compare(decisions []decision, choose policy) (c comparison) {
	for _, d := range decisions {
		odds := choose(d)
		expected, mover := d.expected(odds), ratesOf(d.judged.Known[d.played])
		c.count++
		c.weight += d.weight
		c.bot.add(expected, d.weight)
		c.mover.add(mover, d.weight)
		for k := range expected {
			gap := d.weight * (expected[k] - mover[k])
			c.squaredGaps[k] += gap * gap
		}
		c.logLoss -= d.weight * math.Log(odds.Of(d.played))
	}
	return c
}

// excess returns by what share the policy's figure exceeds the movers', and the standard error of that.
func (c comparison) excess(k int) (share, standardError float64) {
	return c.bot[k]/c.mover[k] - 1, math.Sqrt(c.squaredGaps[k]) / c.mover[k]
}

// target is the decisions of one rating band, with the variance of each gap between bot and movers. The variance
// is that under a rough guess at the care, so that a fit cannot excuse a gap by being noisy.
type target struct {
	decisions []decision
	variance  errorRates
}

func targetsOf(decisions []decision) (targets []target) {
	guessed := func(d decision) human.Odds {
		return peer.Care{Sharpness: 1, Tilt: guessedCare.At(d.Rating)}.Odds(d.raw, d.check)
	}
	for _, band := range bandGroups() {
		if members := band.of(decisions); len(members) > 0 {
			targets = append(targets, target{members, compare(members, guessed).squaredGaps})
		}
	}
	return targets
}

const gapMeasure = "mean squared gap to the movers' error rates, in standard errors"

// misfit returns the mean squared gap between a policy's error rates and the movers', in standard errors.
func misfit(targets []target, choose policy) float64 {
	return meanOf(targets, func(t target) float64 {
		c := compare(t.decisions, choose)
		sum := 0.0
		for k, variance := range t.variance {
			if gap := c.bot[k] - c.mover[k]; variance > 0 {
				sum += gap * gap / variance
			}
		}
		return sum / float64(len(t.variance))
	})
}
