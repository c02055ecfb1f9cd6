package review

import (
	"context"
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// mostDoubt is the chance of being no error at all above which a move is searched again before it is taught.
const mostDoubt = 0.04

// Confirm makes sure of the given sides' mistakes and blunders in a reviewed game, since any may be taught as a key
// moment, a turning point or a card. The review has searched each a second time; where the risk model still
// has a doubt, this searches far deeper. With an error comes what was found so far.
func (an Analyst) Confirm(ctx context.Context, g Game, a Analysis, sides ...rules.Color) (Analysis, error) {
	s := an.whole(g, a)
	if s.nextInDoubt(sides) < 0 {
		return a, nil
	}
	err := an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
		e.Forget()
		for i := s.nextInDoubt(sides); i >= 0; i = s.nextInDoubt(sides) {
			nodes := plans[s.effort].taught
			r, err := e.Search(ctx, uci.Request{Position: s.searched[i], Nodes: nodes, Depth: deepest})
			if err != nil {
				return err
			}
			s.found[i] = s.found[i].after(r, nodes)
		}
		return nil
	})
	a.Positions = s.found
	return a, err
}

// IsConfirmed reports whether [Analyst.Confirm] would have nothing to search.
func (j Judge) IsConfirmed(g Game, a Analysis, sides ...rules.Color) bool {
	return Analyst{Judge: j}.whole(g, a).nextInDoubt(sides) < 0
}

// whole returns a game as one stretch, at the effort to which it is settled.
func (an Analyst) whole(g Game, a Analysis) stretch {
	history := g.Final.History()
	return stretch{
		Analyst: an, game: g, effort: a.Effort(len(history) - 1), positions: history, searched: asSearched(history),
		found: padded(a.Positions, len(history)), live: a.Live,
	}
}

// nextInDoubt returns the last position that must be searched further for a move to be taught, or -1.
func (s stretch) nextInDoubt(sides []rules.Color) int {
	for i := len(s.positions) - 2; i >= 0 && s.effort > 0; i-- {
		if !slices.Contains(sides, s.positions[i].Turn()) {
			continue
		}
		m := s.move(i)
		if !m.Telling() || FittedRisk.Deeper(DoubtOf(s.found, i, m)).CDF(gradeStep) <= mostDoubt {
			continue
		}
		for _, k := range [...]int{i + 1, i} {
			if s.found[k].nodes() < plans[s.effort].taught {
				return k
			}
		}
	}
	return -1
}
