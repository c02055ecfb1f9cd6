package progress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// A difference is claimed from so many standard errors: chance gives that one time in twenty, for one
// comparison and for the largest of five.
const (
	clearOfOne  = 2.0
	clearOfFive = 2.4
)

// Below these a chart of errors claims nothing, and a bucket shows no rate.
const (
	fewestErrors = 20
	fewestMoves  = 30
	fewestTurns  = 10
)

// Chart is counts in buckets.
type Chart struct {
	Sample  int      `json:"sample"`
	Unit    string   `json:"unit"`  // what the sample counts, in the singular
	Claim   string   `json:"claim"` // "" if the evidence is too thin
	Buckets []Bucket `json:"buckets"`
}

// Bucket is a count with its denominator.
type Bucket struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Of    int    `json:"of"`
	Thin  bool   `json:"thin"` // too few for its share to mean much
}

// Share returns the count as a share, which is 0 of nothing.
func (b Bucket) Share() float64 { return float64(b.Count) / float64(max(b.Of, 1)) }

func rateCharts(games []game) (phases, numbers, clocks Chart) {
	phases = rateChart(games, phaseNames, "in the %s", func(g game) store.Spread { return g.Phases })
	numbers = rateChart(games, numberBands.names, "on moves %s", func(g game) store.Spread { return g.Numbers })
	clocks = rateChart(games, clockBands.names, "with %s of your time left", func(g game) store.Spread { return g.Clocks })
	return phases, numbers, clocks
}

// rateChart counts errors among moves, and names the bucket whose rate stands out from all the other moves'.
func rateChart(games []game, names []string, where string, spread func(game) store.Spread) Chart {
	c, all := Chart{Unit: "move", Buckets: make([]Bucket, len(names))}, Bucket{}
	for _, g := range games {
		for i, counts := range spread(g) {
			c.Buckets[i].Count, c.Buckets[i].Of = c.Buckets[i].Count+counts[0], c.Buckets[i].Of+counts[1]
			all.Count, all.Of = all.Count+counts[0], all.Of+counts[1]
		}
	}
	c.Sample = all.Of
	if all.Count >= fewestErrors {
		c.Claim = "No part stands out beyond chance."
	}
	var worst float64
	for i := range c.Buckets {
		b := &c.Buckets[i]
		b.Name, b.Thin = names[i], b.Of < fewestMoves
		rest := Bucket{Count: all.Count - b.Count, Of: all.Of - b.Of}
		spread := math.Sqrt(all.Share() * (1 - all.Share()) * (1/float64(b.Of) + 1/float64(rest.Of)))
		if c.Claim != "" && !b.Thin && b.Share()-rest.Share() > clearOfFive*spread && b.Share() > worst {
			worst = b.Share()
			c.Claim = fmt.Sprintf("You err more "+where+": %.0f%% of moves, against %.0f%%.", strings.ToLower(b.Name), 100*b.Share(), 100*rest.Share())
		}
	}
	return c
}

func causeChart(games []game) Chart {
	c, counts := Chart{Unit: "error", Buckets: []Bucket{}}, map[cause.Key]int{}
	for _, g := range games {
		for _, key := range g.Causes {
			counts[key]++
			c.Sample++
		}
	}
	for key, n := range counts { // those with no known cause are in the sample, and in no bucket
		if key != "" {
			c.Buckets = append(c.Buckets, Bucket{Name: coach.Name(key), Count: n, Of: c.Sample})
		}
	}
	slices.SortFunc(c.Buckets, func(a, b Bucket) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Name, b.Name)) })
	if top := append(slices.Clone(c.Buckets), Bucket{}, Bucket{}); c.Sample >= fewestErrors {
		c.Claim = "No one cause is clearly the commonest."
		if lead := float64(top[0].Count - top[1].Count); lead > clearOfOne*math.Sqrt(float64(top[0].Count+top[1].Count)) {
			c.Claim = fmt.Sprintf("%s is behind %.0f%% of your errors.", top[0].Name, 100*top[0].Share())
		}
	}
	return c
}

func lossChart(games []game) Chart {
	const large = 2 // the first band of 20 points or more
	c, heavy := Chart{Unit: "poor move", Buckets: make([]Bucket, len(lossBands.names))}, 0
	for _, g := range games {
		for i, n := range g.Losses {
			c.Buckets[i].Count, c.Sample = c.Buckets[i].Count+n, c.Sample+n
		}
	}
	for i, name := range lossBands.names {
		c.Buckets[i].Name, c.Buckets[i].Of = name, c.Sample
		if i >= large {
			heavy += c.Buckets[i].Count
		}
	}
	if c.Sample >= fewestErrors {
		c.Claim = fmt.Sprintf("%.1f moves a game cost you 20 points of win chance or more.", float64(heavy)/float64(len(games)))
	}
	return c
}

func turnChart(games []game) Chart {
	won, saved, punished := Bucket{Name: "Wins converted"}, Bucket{Name: "Losses saved"}, Bucket{Name: "Errors punished"}
	tally := func(b *Bucket, arose, succeeded bool) {
		if arose {
			b.Of++
			if succeeded {
				b.Count++
			}
		}
	}
	for _, g := range games {
		points, finished := g.Result.Points(g.side())
		tally(&won, finished && g.Winning, points == 1)
		tally(&saved, finished && g.Losing, points > 0)
		punished.Count, punished.Of = punished.Count+g.Punished, punished.Of+g.Gifts
	}
	c := Chart{Sample: len(games), Unit: "game", Buckets: []Bucket{won, saved, punished}}
	var claims []string
	for i, claim := range []string{"win %.0f%% of won positions", "save %.0f%% of lost positions", "punish %.0f%% of errors"} {
		if b := &c.Buckets[i]; b.Of < fewestTurns {
			b.Thin = true
		} else {
			claims = append(claims, fmt.Sprintf(claim, 100*b.Share()))
		}
	}
	if len(claims) > 0 {
		c.Claim = "You " + strings.Join(claims, ", ") + "."
	}
	return c
}
