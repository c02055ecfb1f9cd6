package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"

	"kibitz/analysis/ending"
	"kibitz/tutor/endgame"
)

const (
	perTopic = 22
	// leastRisk is the share of people who must give the result away with their first move, and fullRisk as many as helps.
	leastRisk, fullRisk = 0.2, 0.6
	// agreeNodes is the search that must show the result with no tables.
	agreeNodes = 100_000
)

// choose takes wins and draws in turn, each as risky and as unlike the others as it can find, and confirms them.
func (m maker) choose(ctx context.Context, found []candidate) (chosen []candidate, err error) {
	pool, counts := len(found), map[ending.Result]int{}
	for len(chosen) < perTopic && len(found) > 0 {
		merit := func(c candidate) float64 {
			return min(c.risk, fullRisk)/fullRisk + min(novelty(c, chosen), 6)/4 - float64(counts[c.Goal])
		}
		best := slices.MaxFunc(found, func(a, b candidate) int { return cmp.Compare(merit(a), merit(b)) })
		found = slices.DeleteFunc(found, func(c candidate) bool { return c.Position == best.Position })
		if novelty(best, chosen) == 0 {
			continue
		}
		best.Position = endgame.Reflected(best.Position, len(chosen)%4 >= 2, len(chosen)%3 == 2)
		c, isSure, err := m.confirm(ctx, best)
		if err != nil {
			return nil, err
		}
		if isSure {
			chosen = append(chosen, c)
			counts[c.Goal]++
		}
	}
	var risk float64
	for _, c := range chosen {
		risk += c.risk
	}
	log.Printf("%s: %d wins and %d draws of %d; %.0f%% fail at once", m.topic, counts[ending.Win], counts[ending.Draw], pool, 100*risk/float64(len(chosen)))
	if len(chosen) == 0 {
		return nil, fmt.Errorf("%s has no positions", m.topic)
	}
	return chosen, nil
}

// confirm weighs a candidate deeply. But for a basic mate, a search with no tables must show its result too.
func (m maker) confirm(ctx context.Context, c candidate) (candidate, bool, error) {
	lines, err := m.without.Lines(ctx, c.Position, 1, agreeNodes)
	if err != nil || ending.ResultOf(lines[0].Score) != c.Goal && !ending.Of(c.Position).IsMate() {
		return c, false, err
	}
	deep, isGood, err := m.weigh(ctx, c.Position, endgame.DeepNodes)
	return deep, isGood && deep.Goal == c.Goal, err
}

// novelty returns the king's moves by which a candidate's pieces stand apart from those of the nearest of some others, on
// either wing and with either colour.
func novelty(c candidate, others []candidate) float64 {
	least := 99
	for _, other := range others {
		for i := range 4 {
			p, apart := endgame.Reflected(other.Position, i%2 == 1, i >= 2), 0
			for s := range c.Position.Occupied().All() {
				nearest, piece := 8, c.Position.At(s)
				for t := range p.Pieces(piece.Color(), piece.Kind()).All() {
					nearest = min(nearest, s.Distance(t))
				}
				apart += nearest
			}
			least = min(least, apart)
		}
	}
	return float64(least)
}
