package puzzle

import (
	"context"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
)

// defend sets a puzzle for the side that erred, given the position after the error. It lists no sound
// move if there is no danger worth seeing, if that side was lost anyway, or if it had a win of its own.
func (g Generator) defend(ctx context.Context, erred *rules.Position, punishment rules.Move, rating int) (puzzles.Choice, error) {
	p := erred.Previous()
	if !threatened(p, punishment) && g.Model.Odds(p, human.Player{Rating: rating}).Of(erred.LastMove()) < tempting {
		return puzzles.Choice{}, nil
	}
	found, err := g.Engine.Search(ctx, uci.Request{Position: p, Nodes: choiceNodes, Lines: listedMoves})
	if err != nil {
		return puzzles.Choice{}, err
	}
	sound, best := soundMoves(found.Lines), points(found.Best())
	if best < holding || found.Best().Score.Mate != 0 || slices.Contains(sound, erred.LastMove()) ||
		best >= wellAhead && p.Exchange(sound[0]) >= prize {
		return puzzles.Choice{}, nil
	}
	return puzzles.NewChoice(p, sound), nil
}

// threatened reports whether a move would already win for the side that is not to move.
func threatened(p *rules.Position, m rules.Move) bool {
	passed := p.Pass()
	return passed != nil && passed.Legal(m) && force(motif.Line{passed, passed.Play(m)}) != nil
}

// Defend works out and stores the defences of the puzzles nearest a query, until they all have one.
// That is engine work, so it is done ahead of the session that needs them.
func (pool Pool) Defend(ctx context.Context, g Generator, q puzzles.Query) error {
	q.Defensible = true
	for searched := true; searched; {
		shortlist, err := pool.file.Nearest(q)
		if err != nil {
			return err
		}
		searched = false
		for _, m := range shortlist {
			if m.Defence != nil {
				continue
			}
			erred, solution, err := m.Open()
			if err != nil {
				return err
			}
			defence, err := g.defend(ctx, erred, solution[0], q.Rating)
			if err != nil {
				return err
			}
			if err := pool.file.SetDefence(m.Puzzle, defence); err != nil {
				return err
			}
			searched = true
		}
	}
	return nil
}
