package chance

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Outcome is a position's score and how its game ended, both for the side to move.
type Outcome struct {
	Game   int // tells the games apart
	Score  uci.Score
	In     Situation
	Points float64
}

// Sample is a position whose outcome lacks only the score.
type Sample struct {
	Position *rules.Position
	Outcome
}

// Samples returns the positions of a game in which a side had to answer a move, for players of a mean rating.
// A game with no result has none.
func Samples(game int, final *rules.Position, result rules.Result, rating int) (samples []Sample) {
	for _, p := range final.History()[1:] {
		if points, finished := result.Points(p.Turn()); finished && p.Ending() == "" {
			samples = append(samples, Sample{p, Outcome{Game: game, In: In(p, rating), Points: points}})
		}
	}
	return samples
}

// SampleNodes is the size of the search that scores a sample: that of a review's first look at a position.
const SampleNodes = 8_000

// Scorer scores samples with short, repeatable searches.
type Scorer struct {
	Engines  *uci.Pool
	Priority uci.Priority
	Progress func(done, total int) // may be nil; calls may overlap
}

// Outcomes scores the samples on every engine, and returns their outcomes in order.
func (s Scorer) Outcomes(ctx context.Context, samples []Sample) ([]Outcome, error) {
	outcomes := make([]Outcome, len(samples))
	var done atomic.Int64
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(s.Engines.Size())
	for i, sample := range samples {
		if working.Err() != nil {
			break
		}
		group.Go(func() error {
			defer crash.Guard()
			return s.Engines.With(working, s.Priority, func(ctx context.Context, e *uci.Engine) error {
				score, err := scoreOf(ctx, e, sample.Position)
				if err != nil {
					return err
				}
				outcomes[i] = sample.Outcome
				outcomes[i].Score = score
				if s.Progress != nil {
					s.Progress(int(done.Add(1)), len(samples))
				}
				return nil
			})
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return outcomes, ctx.Err()
}

// scoreOf returns a position's score from a short search that repeats exactly.
func scoreOf(ctx context.Context, e *uci.Engine, p *rules.Position) (uci.Score, error) {
	e.Forget()
	found, err := e.Search(ctx, uci.Request{Position: p, Nodes: SampleNodes})
	if err != nil {
		return uci.Score{}, err
	}
	return Deepened(found.Best().Score, SampleNodes), nil
}
