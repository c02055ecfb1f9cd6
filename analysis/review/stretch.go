package review

import (
	"context"
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// stretch is a run of moves that one engine settles.
type stretch struct {
	Analyst
	game      Game
	effort    Effort
	positions []*rules.Position // one more than there are moves
	found     []Evaluation      // by position
	live      []Finding         // by move
}

// settle scores every position lightly, then climbs the ladder of search sizes wherever a verdict is in doubt.
// It walks backwards, so that each search finds the move played, and what came of it, in the engine's memory.
func (s stretch) settle(ctx context.Context, e *uci.Engine) error {
	if s.found[0].Rung == 0 {
		e.Forget()
	}
	for wanted := s.wanted(); len(wanted) > 0; wanted = s.wanted() {
		for _, i := range slices.Backward(wanted) {
			if err := s.deepen(ctx, e, i); err != nil {
				return err
			}
		}
	}
	for i := len(s.positions) - 2; i >= 0; i-- {
		if s.found[i].Effort >= s.effort {
			continue
		}
		if err := s.findRivals(ctx, e, i); err != nil {
			return err
		}
		s.found[i].Effort = s.effort
	}
	return nil
}

// wanted returns the positions to search next, in order. Of the two on either side of a doubtful move it
// takes the less searched, so that the best move and the one played are searched alike.
func (s stretch) wanted() (indices []int) {
	for i := range len(s.positions) - 1 {
		rung := min(s.found[i].Rung, s.found[i+1].Rung)
		if s.found[i].Effort >= s.effort || rung > 0 && !s.inDoubt(i, rung) {
			continue
		}
		for _, k := range []int{i, i + 1} {
			if s.found[k].Rung == rung {
				indices = append(indices, k)
			}
		}
	}
	return slices.Compact(indices)
}

// deepen searches a position on its next rung.
func (s stretch) deepen(ctx context.Context, e *uci.Engine, i int) error {
	p, found := s.positions[i], &s.found[i]
	if p == s.game.Final && p.Ending() != "" { // an earlier draw was not claimed
		*found = Evaluation{Rung: len(ladder)}
		return nil
	}
	rung := max(found.Rung+1, plans[s.effort].first)
	r, err := e.Search(ctx, plans[s.effort].request(p, rung, s.Scale))
	if err == nil {
		found.Best, found.Rung, found.Wobble = r.Bounded(), rung, wobble(r.Trace, s.Scale)
	}
	return err
}

// move returns the move at an index as the engine's scores now stand.
func (s stretch) move(i int) Move {
	return s.Judge.grade(s.game, s.positions[i], compare(s.found[i], s.found[i+1], s.positions[i+1]), s.Scale)
}

// How many moves are compared to find the alternatives to an error, and to tell an only move.
const (
	errorRivals  = 4
	praiseRivals = 2
)

// findRivals scores the best few moves where they matter: at an error, and at a move that may earn praise.
func (s stretch) findRivals(ctx context.Context, e *uci.Engine, i int) error {
	m, lines := s.move(i), errorRivals
	if !m.Verdict.IsError() {
		if lines = praiseRivals; !m.mayEarnPraise() || s.Judge.Model == nil {
			return nil
		}
		if s.Judge.consultPeers(&m, nil); !m.mayEarnPraise() {
			return nil
		}
	}
	r, err := e.Search(ctx, uci.Request{Position: m.Position, Nodes: lines * plans[s.effort].rivalNodes, Depth: deepest, Lines: lines})
	if err == nil {
		s.found[i].Rivals = r.Lines
	}
	return err
}
