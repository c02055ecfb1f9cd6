package endgame

import (
	"context"
	"slices"
	"sync"

	"kibitz/analysis/ending"
	"kibitz/engine/crash"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/engines"
)

// Referee finds the results of moves: from the endgame tables where it has them, and else by search.
type Referee struct {
	Engines *engines.Engines
	Rating  int // of the people whose errors count, on Lichess's scale
}

// The sizes of searches, in nodes. In the tables a search only puts the moves of one result in order.
const (
	orderNodes = 12_000
	// QuickNodes leaves time to reply within a fifth of a second.
	QuickNodes = 40_000
	// DeepNodes is what a move gets before it is said to change a result.
	DeepNodes = 600_000
	deepest   = 40
)

// Lines returns the lines of the best few of some moves, or of all, in a position that has one.
func (r Referee) Lines(ctx context.Context, p *rules.Position, lines, nodes int, only ...rules.Move) ([]uci.Line, error) {
	pool, err := r.Engines.Pool()
	if err != nil {
		return nil, err
	}
	request := uci.Request{Position: p, Lines: lines, Only: only, Nodes: nodes, Depth: deepest}
	request.Until = func(found uci.Result) bool {
		return found.Nodes >= min(orderNodes, nodes/4) && !slices.ContainsFunc(found.Lines, func(l uci.Line) bool { return !l.Score.Exact })
	}
	found, err := pool.Search(ctx, uci.Live, request)
	return found.Lines, err
}

// score returns the line of the move that led to a position, and the opponent's best few, unless the game is over.
func (r Referee) score(ctx context.Context, after *rules.Position, lines, nodes int) (uci.Line, []uci.Line, error) {
	if after.Ending() != "" {
		return uci.Line{Score: uci.Score{Exact: true}, Moves: []rules.Move{after.LastMove()}}, nil, nil
	}
	found, err := r.Lines(ctx, after, lines, nodes)
	if err != nil {
		return uci.Line{}, nil, err
	}
	return found[0].After(after.LastMove()), found, nil
}

// Warm starts the engines that a reply uses, so that the first does not wait for them. A failure shows when one is used.
func (r Referee) Warm(ctx context.Context) {
	pool, err := r.Engines.Pool()
	if err != nil {
		return
	}
	var started sync.WaitGroup
	for range min(pool.Size(), replies) {
		started.Go(func() {
			defer crash.Guard()
			_, _ = pool.Search(ctx, uci.Live, uci.Request{Position: rules.Start(), Nodes: orderNodes})
		})
	}
	started.Wait()
}

// Keeping returns those of some lines, the best first, that have the best one's result.
func Keeping(lines []uci.Line) []uci.Line {
	best := lines[0].Score
	return slices.DeleteFunc(slices.Clone(lines), func(l uci.Line) bool {
		return ending.ResultOf(l.Score) < ending.ResultOf(best) || !ending.ResultOf(best).IsClear() && l.Score.Worth() < best.Worth()-asGood
	})
}

// asGood is the centipawns within which two moves are alike where a search has found no result.
const asGood = 30

// The natural moves are the likeliest few, less those that hardly anyone plays.
const mostNatural, leastNatural = 5, 0.04

// Risk returns the share of people who give away a result in a position, and the lines of their moves, the commonest
// first.
func (r Referee) Risk(ctx context.Context, p *rules.Position, result ending.Result, nodes int) (share float64, errors []uci.Line, err error) {
	odds := r.Engines.Model().Odds(p, human.Player{Rating: r.Rating})
	var natural []rules.Move
	for i, c := range odds[:min(len(odds), mostNatural)] {
		if i == 0 || c.Probability >= leastNatural {
			natural = append(natural, c.Move)
		}
	}
	lines, err := r.Lines(ctx, p, len(natural), nodes, natural...)
	for _, m := range natural {
		if l, found := uci.Starting(lines, m); found && result.HalfPointsAbove(ending.ResultOf(l.Score)) > 0 {
			share, errors = share+odds.Of(m), append(errors, l)
		}
	}
	return share, errors, err
}

// vouched returns a line with the engine's moves chosen one by one. It follows the tables only in a line's first move.
func (r Referee) vouched(ctx context.Context, p *rules.Position, line uci.Line) uci.Line {
	const plies = 8
	if !line.Score.Exact {
		return line
	}
	line.Moves = []rules.Move{line.First()}
	for p = p.Play(line.First()); len(line.Moves) < plies && p.Ending() == ""; {
		lines, err := r.Lines(ctx, p, 1, QuickNodes)
		if err != nil {
			break
		}
		line.Moves, p = append(line.Moves, lines[0].First()), p.Play(lines[0].First())
	}
	return line
}

// isTooSlow reports whether the move that led to a position would have won but for the fifty-move rule.
func (r Referee) isTooSlow(ctx context.Context, after *rules.Position) bool {
	lines, err := r.Lines(ctx, after.WithoutHistory(), 1, QuickNodes)
	return err == nil && ending.ResultOf(lines[0].Score) == ending.Loss
}
