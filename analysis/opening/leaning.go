package opening

import (
	"cmp"
	"math"
	"slices"

	"kibitz/engine/cores"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// Leanings is how much more often than their peers a player makes each opening move, wherever it can be made. It
// carries a taste for Bc4 or for ...h6 over to positions that are new to them.
type Leanings map[rules.Move]float64

const (
	leaningPlies = 12
	// leaningPrior is how many times a move is taken to have been both made and expected. Half or twice does as well.
	leaningPrior = 1
)

// Leanings returns the player's, given what their peers play, which is asked for on every core.
func (t Tree) Leanings(peers func(*rules.Position) human.Odds) Leanings {
	var faced spots
	for _, g := range t.Games[:min(len(t.Games), habitGames)] {
		p := rules.Start()
		for _, m := range g.Line.Moves()[:min(g.Line.Len(), leaningPlies)] {
			if p.Turn() == t.Side {
				faced.add(Spot{p, 1})
			}
			p = p.Play(m)
		}
	}
	odds, habits := make([]human.Odds, len(faced.all)), t.Habits(t.Side, OfPlayer)
	cores.Each(len(odds), func(i int) { odds[i] = peers(faced.all[i].Position) })
	made, expected := map[rules.Move]float64{}, map[rules.Move]float64{}
	for i, s := range faced.all {
		played := habits.At(s.Position)
		weight := math.Sqrt(played.Total()) // a position that comes again and again is one choice more than many
		for _, c := range odds[i] {
			made[c.Move] += weight * played.Of(c.Move) / played.Total()
			expected[c.Move] += weight * c.Probability
		}
	}
	leanings := Leanings{}
	for m := range expected {
		leanings[m] = (made[m] + leaningPrior) / (expected[m] + leaningPrior)
	}
	return leanings
}

// Apply returns some odds with each move's multiplied by its leaning, in a new slice and no longer in order.
func (l Leanings) Apply(odds human.Odds) human.Odds {
	odds = slices.Clone(odds)
	for i, c := range odds {
		odds[i].Probability *= cmp.Or(l[c.Move], 1)
	}
	total := odds.Total()
	for i := range odds {
		odds[i].Probability /= total
	}
	return odds
}
