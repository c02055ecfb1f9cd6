package main

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// errs is what a move gives away: its loss in points, and 100 for the one of inaccuracy, mistake and
// blunder that it is. Averaged, that is the mean loss and three percentages.
type errs [4]float64

func errsOf(loss float64) errs {
	const pointsPerGrade = 5 // Lichess's thresholds are 5, 10 and 15
	e := errs{loss}
	if grade := min(int(loss/pointsPerGrade), len(e)-1); grade > 0 {
		e[grade] = 100
	}
	return e
}

func (e *errs) add(other errs, weight float64) {
	for k := range e {
		e[k] += weight * other[k]
	}
}

// sample is a record made ready for fitting.
type sample struct {
	record
	phase         rules.Phase
	chance        float64 // of the mover, in points, with best play
	check, judged peer.Losses
	mover         errs
}

func prepare(r record) (sample, error) {
	p, err := r.position()
	if err != nil {
		return sample{}, err
	}
	s := sample{record: r, phase: p.Phase(), check: r.Check.losses(), judged: r.Judged.losses()}
	for _, score := range r.Judged {
		s.chance = max(s.chance, chance.LichessPoints(score))
	}
	s.mover = errsOf(s.judged.Known[r.played()])
	return s, nil
}

func (s scores) losses() peer.Losses {
	var lines []uci.Line
	for m, score := range s {
		lines = append(lines, uci.Line{Score: score, Moves: []rules.Move{m}})
	}
	return peer.LossesOf(lines...)
}

// expected returns what a move drawn from some odds gives away on average.
func (s sample) expected(odds human.Odds) (e errs) {
	for _, c := range odds {
		if rate, drawn := s.Drawn[c.Move]; drawn {
			e.add(errsOf(s.judged.Known[c.Move]), c.Probability/rate)
		}
	}
	return e
}

// policy is a way to choose moves.
type policy func(sample) human.Odds

// comparison sums what a policy and the movers do in the same positions.
type comparison struct {
	count       int
	weight      float64
	bot, mover  errs
	squaredGaps errs
	logLoss     float64 // of the policy as a prediction of the mover's move
}

func compare(samples []sample, choose policy) (c comparison) {
	for _, s := range samples {
		odds := choose(s)
		expected := s.expected(odds)
		c.count++
		c.weight += s.Weight
		c.bot.add(expected, s.Weight)
		c.mover.add(s.mover, s.Weight)
		for k := range expected {
			gap := s.Weight * (expected[k] - s.mover[k])
			c.squaredGaps[k] += gap * gap
		}
		c.logLoss -= s.Weight * math.Log(odds.Of(s.played()))
	}
	return c
}

// excess returns by what share the policy's figure exceeds the movers', and the standard error of that.
func (c comparison) excess(k int) (share, standardError float64) {
	return c.bot[k]/c.mover[k] - 1, math.Sqrt(c.squaredGaps[k]) / c.mover[k]
}

// group is a named kind of sample.
type group struct {
	name  string
	holds func(sample) bool
}

func (g group) of(samples []sample) (held []sample) {
	for _, s := range samples {
		if g.holds(s) {
			held = append(held, s)
		}
	}
	return held
}
