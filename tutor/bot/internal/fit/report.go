package main

import (
	"fmt"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// decided is the win chance, in points, from which a position counts as won: three pawns up.
const decided = 75

func bandGroups() (groups []group) {
	for i, lowest := range bands {
		name := fmt.Sprintf("%d up", lowest)
		if i == 0 {
			name = fmt.Sprintf("under %d", bands[1])
		} else if i+1 < len(bands) {
			name = fmt.Sprintf("%d-%d", lowest, bands[i+1]-1)
		}
		groups = append(groups, group{name, func(s sample) bool { return bandOf(s.Rating) == i }})
	}
	return groups
}

func allGroups() []group {
	groups := bandGroups()
	for _, phase := range []rules.Phase{rules.Opening, rules.Middlegame, rules.Endgame} {
		groups = append(groups, group{phase.String(), func(s sample) bool { return s.phase == phase }})
	}
	return append(groups,
		group{"won", func(s sample) bool { return s.chance >= decided }},
		group{"open", func(s sample) bool { return s.chance < decided && s.chance > 100-decided }},
		group{"lost", func(s sample) bool { return s.chance <= 100-decided }},
		group{"all", func(sample) bool { return true }},
	)
}

func rawOdds(s sample) human.Odds { return s.Raw }

// asInReview knows the losses of the best move and the mover's only.
func (f fit) asInReview(s sample) human.Odds {
	known := map[rules.Move]float64{}
	for m, loss := range s.judged.Known {
		if loss == 0 || m == s.played() {
			known[m] = loss
		}
	}
	return f.care(s.Rating).Odds(s.Raw, peer.Losses{Known: known})
}

// report prints Markdown tables of how a fit does on some samples.
func report(f fit, samples []sample) {
	fmt.Println("| Positions | Number | Mean loss | Inaccuracies, % | Mistakes, % | Blunders, % |\n|---|---|---|---|---|---|")
	for _, g := range allGroups() {
		c := compare(g.of(samples), f.checked)
		fmt.Printf("| %s | %d |", g.name, c.count)
		for k := range c.bot {
			share, standardError := c.excess(k)
			fmt.Printf(" %.2f, %+.0f%% ±%.0f |", c.mover[k]/c.weight, 100*share, 100*standardError)
		}
		fmt.Println()
	}
	fmt.Println("\n| Positions | Mean loss, raw odds | Mean loss, no engine | Model's odds of the mover's move | " +
		"of the bot's | Log loss, raw | fitted | as in a review |\n|---|---|---|---|---|---|---|---|")
	for _, g := range allGroups() {
		held := g.of(samples)
		raw, checked := compare(held, rawOdds), compare(held, f.checked)
		moverLikely, botLikely := 0.0, 0.0
		for _, s := range held {
			moverLikely += s.Weight * s.Raw.Of(s.played())
			for _, c := range f.checked(s) {
				botLikely += s.Weight * c.Probability * s.Raw.Of(c.Move)
			}
		}
		rawExcess, _ := raw.excess(0)
		unaidedExcess, _ := compare(held, f.withoutEngine).excess(0)
		fmt.Printf("| %s | %+.0f%% | %+.0f%% | %.1f%% | %.1f%% | %.3f | %.3f | %.3f |\n", g.name,
			100*rawExcess, 100*unaidedExcess, 100*moverLikely/raw.weight, 100*botLikely/raw.weight,
			raw.logLoss/raw.weight, checked.logLoss/raw.weight, compare(held, f.asInReview).logLoss/raw.weight)
	}
}

// String returns the curves as package peer declares them.
func (f fit) String() string {
	curve := func(name string, c peer.Curve) string {
		return fmt.Sprintf("\t%-9s = Curve{%.2f, %.2f, %.2f}\n", name, c[0], c[1], c[2])
	}
	return curve("sharpness", f.sharpness) + curve("tilt", f.tilt) + curve("unaided", f.unaided)
}
