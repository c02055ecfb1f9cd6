package review

import (
	"context"
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// A sketch shares out nodes that take about a tenth of a second, so that a long game's is no slower.
const sketchNodes, fewestSketchNodes = 80_000, 200

// Sketch returns White's chances in each position of a game, at a glance. They give the graph its shape while the review
// runs, and are too rough for a verdict.
func (an Analyst) Sketch(ctx context.Context, g Game) ([]float64, error) {
	history := asSearched(g.Final.History())
	chances, nodes := make([]float64, len(history)), max(sketchNodes/len(history), fewestSketchNodes)
	return chances, an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
		for i, p := range slices.Backward(history) {
			switch ending := p.Ending(); {
			case ending == rules.Checkmate:
			case ending != "" && p == g.Final:
				chances[i] = 0.5
			default:
				r, err := e.Search(ctx, uci.Request{Position: p, Nodes: nodes, Depth: deepest})
				if err != nil {
					return err
				}
				chances[i] = an.Judge.Grader(g, p).Chance(r.Best().Score)
			}
			if p.Turn() == rules.Black {
				chances[i] = 1 - chances[i]
			}
		}
		return nil
	})
}
