package study

import (
	"context"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/engines"
	"kibitz/tutor/practice"
)

// Method returns the line to teach at a point in a practice ending, given the engine's best. Where many moves keep the
// result an engine picks any, so it is the first move of the exercise's method that does, and is not yet played.
func Method(ctx context.Context, judges *engines.Engines, e practice.Exercise, p *rules.Position, best uci.Line) (uci.Line, error) {
	const asGood = 30 // centipawns
	an, err := judges.Analyst(ctx, uci.Live)
	if err != nil {
		return best, err
	}
	_, played := p.Played()
	for _, san := range e.Method {
		m, err := p.ParseMove(san)
		if err != nil || p.SAN(m) != san || slices.Contains(played, m) {
			continue
		}
		found, err := an.Engines.Search(ctx, an.Priority, uci.Request{Position: p, Nodes: threatNodes, Depth: deepest, Only: []rules.Move{m}})
		if err != nil {
			return best, err
		}
		if line := found.Best(); cause.Winning(line.Score) || line.Score.Worth() >= best.Score.Worth()-asGood {
			return line, nil
		}
	}
	return best, nil
}
