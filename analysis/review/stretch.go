package review

import (
	"context"
	"slices"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// stretch is a run of moves that one engine settles.
type stretch struct {
	Analyst
	game      Game
	effort    Effort
	positions []*rules.Position // one more than there are moves
	searched  []*rules.Position // the same, as the engine is to see them
	found     []Evaluation      // by position
	evals     []*pgn.Eval       // by position
	live      []Finding         // by move
}

// settle scores every position lightly, then searches on wherever a verdict is in doubt. It walks backwards, so
// that each search finds the move played, and what came of it, in the engine's memory.
func (s stretch) settle(ctx context.Context, e *uci.Engine) error {
	if s.found[0].nodes() == 0 {
		e.Forget()
	}
	for searching, isFirst := true, true; searching; isFirst = false {
		searching = false
		for i := range slices.Backward(s.positions) {
			if float64(s.found[i].nodes()) >= shortfall*float64(s.deserves(i)) && (!isFirst || s.found[i].Nodes == Exact || !e.Covers(s.searched[i])) {
				continue
			}
			if err := s.deepen(ctx, e, i); err != nil {
				return err
			}
			searching = true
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

// deepen searches a position once more, in steps of a depth or more. Stopping one long search would be a little cheaper,
// but the engine would run on for a moment that differs each time, and the review would not repeat.
func (s stretch) deepen(ctx context.Context, e *uci.Engine, i int) error {
	p, was := s.searched[i], s.found[i]
	if p == s.game.Final && p.Ending() != "" { // an earlier draw was not claimed
		s.found[i] = Evaluation{Nodes: Exact}
		return nil
	}
	if s.repeatsNear(i) {
		e.Forget() // its memory holds these positions without the history that makes a draw of them
	}
	least, most := plans[s.effort].limits(was.nodes())
	request := uci.Request{Position: p, Nodes: least, Depth: deepest}
	var trace []uci.Line
	for spent, depth := 0, 0; ; {
		r, err := e.Search(ctx, request)
		if err != nil {
			return err
		}
		// The depths that an earlier step completed only echo the engine's memory.
		trace = append(trace, slices.DeleteFunc(r.Trace, func(l uci.Line) bool { return l.Depth <= depth })...)
		r.Trace, spent, depth = trace, max(spent+r.Nodes, least), r.Best().Depth
		s.found[i] = was.after(r, spent)
		had, deserved := s.found[i].Nodes, s.deserves(i)
		if spent >= most || depth >= deepest || had == Exact || had >= deserved && steady(trace) {
			return nil
		}
		request.Depth, request.Nodes = min(depth+depthsToward(had, deserved), deepest), most-spent
	}
}

// move returns the move at an index as the engine's scores now stand.
func (s stretch) move(i int) Move {
	return s.Judge.grade(s.game, s.positions[i], compare(s.found, i, s.positions[i+1]))
}
