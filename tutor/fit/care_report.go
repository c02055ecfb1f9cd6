package main

import (
	"fmt"
	"io"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// decided is the win chance, in points, from which a position counts as won: three pawns up.
const decided = 75

// group is a named kind of decision.
type group struct {
	name  string
	holds func(decision) bool
}

func (g group) of(decisions []decision) (members []decision) {
	for _, d := range decisions {
		if g.holds(d) {
			members = append(members, d)
		}
	}
	return members
}

func bandGroups() (groups []group) {
	for i, lowest := range bands {
		name := fmt.Sprintf("%d up", lowest)
		if i == 0 {
			name = fmt.Sprintf("under %d", bands[1])
		} else if i+1 < len(bands) {
			name = fmt.Sprintf("%d-%d", lowest, bands[i+1]-1)
		}
		groups = append(groups, group{name, func(d decision) bool { return bandOf(d.Rating) == i }})
	}
	return groups
}

func allGroups() []group {
	groups := bandGroups()
	for _, phase := range []rules.Phase{rules.Opening, rules.Middlegame, rules.Endgame} {
		groups = append(groups, group{phase.String(), func(d decision) bool { return d.phase == phase }})
	}
	return append(groups,
		group{"won", func(d decision) bool { return d.chance >= decided }},
		group{"open", func(d decision) bool { return d.chance < decided && d.chance > 100-decided }},
		group{"lost", func(d decision) bool { return d.chance <= 100-decided }},
		group{"all", func(decision) bool { return true }},
	)
}

func rawOdds(d decision) human.Odds { return d.raw }

// asInReview knows the losses of the best move and the mover's only.
func asInReview(d decision) human.Odds {
	return peer.CareAt(d.Rating).Odds(d.raw, d.knowing(func(m rules.Move) bool { return m == d.played }))
}

// reportCare prints the table of docs/internals/bot.md that sets the bot's errors against the movers'.
func reportCare(w io.Writer, decisions []decision) {
	fmt.Fprintln(w, "| Positions | Number | Mean loss | Inaccuracies, % | Mistakes, % | Blunders, % |\n|---|---|---|---|---|---|")
	for _, g := range allGroups() {
		c := compare(g.of(decisions), withCheck)
		fmt.Fprintf(w, "| %s | %d |", g.name, c.count)
		for k := range c.bot {
			share, standardError := c.excess(k)
			fmt.Fprintf(w, " %.2f, %+.0f%% ±%.0f |", c.mover[k]/c.weight, 100*share, 100*standardError)
		}
		fmt.Fprintln(w)
	}
}

// reportPolicies prints the table of docs/internals/bot.md that compares the ways to choose a move.
func reportPolicies(w io.Writer, decisions []decision) {
	fmt.Fprintln(w, "| Positions | Mean loss, raw odds | Mean loss, no engine | Model's odds of the mover's move | "+
		"of the bot's | Log loss, raw | fitted | as in a review |\n|---|---|---|---|---|---|---|---|")
	for _, g := range allGroups() {
		members := g.of(decisions)
		raw, checked := compare(members, rawOdds), compare(members, withCheck)
		moverLikely, botLikely := 0.0, 0.0
		for _, d := range members {
			moverLikely += d.weight * d.raw.Of(d.played)
			for _, c := range withCheck(d) {
				botLikely += d.weight * c.Probability * d.raw.Of(c.Move)
			}
		}
		rawExcess, _ := raw.excess(0)
		unaidedExcess, _ := compare(members, withoutEngine).excess(0)
		fmt.Fprintf(w, "| %s | %+.0f%% | %+.0f%% | %.1f%% | %.1f%% | %.3f | %.3f | %.3f |\n", g.name,
			100*rawExcess, 100*unaidedExcess, 100*moverLikely/raw.weight, 100*botLikely/raw.weight,
			raw.logLoss/raw.weight, checked.logLoss/raw.weight, compare(members, asInReview).logLoss/raw.weight)
	}
}
