package review

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"kibitz/engine/crash"
	"kibitz/engine/uci"
)

// Analyst runs the engine over games.
type Analyst struct {
	Engines  *uci.Pool
	Priority uci.Priority
	Judge    Judge // whose verdicts are to be made sure of
}

// stretchMoves is how many moves one engine works on at a time. Longer stretches get more from the engine's
// memory; shorter ones spread a game over more cores. It does not follow the cores, so that verdicts do not.
const stretchMoves = 24

// Progress is told the analysis so far, which it may keep, and how many of the game's moves are settled.
// Calls do not overlap.
type Progress func(sofar Analysis, settled, moves int)

// Review settles every move of a game at an effort, going on from an earlier analysis of the same game or
// of its first moves. It uses all the engines that it can get. On failure or cancellation it returns what it
// has with the error. Progress may be nil.
func (an Analyst) Review(ctx context.Context, g Game, sofar Analysis, effort Effort, progress Progress) (Analysis, error) {
	history := g.Final.History()
	moves := len(history) - 1
	if sofar.Effort(moves) >= effort {
		return sofar, nil
	}
	var (
		mu    sync.Mutex
		a     = sofar
		known = padded(sofar.Positions, len(history))
	)
	a.Positions = slices.Clone(known)
	searched := asSearched(history)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(an.Engines.Size())
	for from := (moves - 1) / stretchMoves * stretchMoves; from >= 0; from -= stretchMoves {
		to := min(from+stretchMoves, moves)
		if (Analysis{Positions: known[from:]}).Effort(to-from) >= effort {
			continue
		}
		s := stretch{
			Analyst: an, game: g, effort: effort, positions: history[from : to+1], searched: searched[from : to+1],
			found: slices.Clone(known[from : to+1]), live: sofar.Live[min(from, len(sofar.Live)):], evals: g.Evals[min(from, len(g.Evals)):],
		}
		group.Go(func() error {
			defer crash.Guard()
			return an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
				err := s.settle(ctx, e)
				mu.Lock()
				defer mu.Unlock()
				a.Engine = e.Name()
				a.merge(from, s.found)
				if progress != nil && err == nil {
					progress(a.Cut(moves), a.settled(effort), moves)
				}
				return err
			})
		})
	}
	err := group.Wait()
	return a, err
}

// merge takes in a stretch's evaluations. A position at which two stretches meet keeps the deeper line, and
// what the later stretch found about the move from it.
func (a *Analysis) merge(from int, found []Evaluation) {
	for i, e := range found {
		kept, last := &a.Positions[from+i], i == len(found)-1
		if e.nodes() > kept.nodes() || e.nodes() == kept.nodes() && !last {
			kept.Best, kept.Nodes, kept.Rung, kept.Wobble = e.Best, e.Nodes, e.Rung, e.Wobble
		}
		if !last {
			kept.Rivals, kept.Effort = e.Rivals, e.Effort
		}
	}
}

func (a Analysis) settled(effort Effort) (moves int) {
	for _, e := range a.Positions {
		if e.Effort >= effort {
			moves++
		}
	}
	return moves
}
