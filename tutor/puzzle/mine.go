package puzzle

import (
	"context"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
)

// Mine makes a puzzle of a position from a real game, if its last move allowed exactly one win and a test passes
// that win's estimated rating. Play between people yields hard puzzles far more often than a [Generator.Walk] does.
func (g Generator) Mine(ctx context.Context, p *rules.Position, wanted func(rating int) bool) (puzzles.Puzzle, bool, error) {
	made := generated(p)
	made.Moves = append(made.Moves, p.Moves()[0])
	shown, _, err := made.Open()
	if err != nil {
		return made, false, err
	}
	glance, err := g.Engine.Search(ctx, uci.Request{Position: shown, Nodes: glanceNodes})
	if err != nil {
		return made, false, err
	}
	first := glance.Best().First()
	if seeming := motif.NewLine(shown, glance.Best().Moves).Cut(longestSolution); !wanted(Estimate(g.Model, seeming)) && !wanted(Estimate(g.Model, seeming.Cut(3))) {
		return made, false, nil
	}
	solution, err := solve(ctx, g.Engine, shown, first)
	if solution == nil {
		return made, false, err
	}
	made.Rating = Estimate(g.Model, motif.NewLine(shown, solution))
	if !wanted(made.Rating) {
		return made, false, nil
	}
	defence, err := g.defend(ctx, p, first, made.Rating)
	made.Moves, made.Defence = append(made.Moves[:1], solution...), &defence
	return made, err == nil, err
}
