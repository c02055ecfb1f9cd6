package review

import (
	"context"
	"sync"

	"kibitz/analysis/chance"
	"kibitz/engine/crash"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// A forecast first takes a glance, which is also all there is time for after a move that it has not come to:
// two such searches take about 50 ms. Then it goes through every move thoroughly.
const (
	glanceNodes   = 25_000
	glanceMoves   = 4
	thoroughNodes = 200_000
)

// Forecast works out the verdicts on a player's possible moves while they think, likeliest first, and then
// rests. It is safe for concurrent use.
type Forecast struct {
	analyst  Analyst
	position *rules.Position
	stop     context.CancelFunc
	done     chan struct{}

	mu               sync.Mutex
	glance, thorough survey
}

// survey holds moves that were all searched to the depth of the best one.
type survey struct {
	nodes int
	lines []uci.Line // the engine's own choice first
}

// Foresee starts a forecast in a position that has a legal move. Stop it, or end the context, when it is no
// longer needed.
func (an Analyst) Foresee(ctx context.Context, p *rules.Position, by human.Player) *Forecast {
	ctx, stop := context.WithCancel(ctx)
	f := &Forecast{
		analyst: an, position: p, stop: stop, done: make(chan struct{}),
		glance: survey{nodes: glanceNodes}, thorough: survey{nodes: thoroughNodes},
	}
	go func() {
		defer crash.Guard()
		defer close(f.done)
		moves := p.Moves()
		if an.Judge.Model != nil {
			moves = nil
			for _, choice := range an.Judge.Model.Odds(p, by) {
				moves = append(moves, choice.Move)
			}
		}
		// An engine's failure shows when a finding is asked for.
		_ = an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
			if err := f.survey(ctx, e, &f.glance, moves[:min(glanceMoves, len(moves))]...); err != nil {
				return err
			}
			return f.survey(ctx, e, &f.thorough, moves...)
		})
	}()
	return f
}

// Stop ends the thinking and waits for it. What was found is kept.
func (f *Forecast) Stop() {
	f.stop()
	<-f.done
}

// Best returns the best line known so far, searching briefly if there is none. The thinking goes on.
func (f *Forecast) Best(ctx context.Context) (uci.Line, error) {
	f.mu.Lock()
	lines := f.thorough.lines
	if lines == nil {
		lines = f.glance.lines
	}
	f.mu.Unlock()
	if lines != nil {
		return lines[0], nil
	}
	r, err := f.analyst.Engines.Search(ctx, f.analyst.Priority, uci.Request{Position: f.position, Nodes: glanceNodes, Depth: deepest})
	return at(r.Lines, 0), err
}

// Known returns the finding on a move that has been searched thoroughly, and false for any other. It does not wait.
func (f *Forecast) Known(m rules.Move) (Finding, bool) {
	found := f.finding(&f.thorough, m)
	return found, !found.IsZero()
}

// Finding stops the thinking and sets a legal move against the best one, at once if it was foreseen. It may
// be called again for another move.
func (f *Forecast) Finding(ctx context.Context, m rules.Move) (Finding, error) {
	f.Stop()
	if found, known := f.Known(m); known {
		return found, nil
	}
	err := f.analyst.Engines.With(ctx, f.analyst.Priority, func(ctx context.Context, e *uci.Engine) error {
		return f.survey(ctx, e, &f.glance, m)
	})
	return f.finding(&f.glance, m), err
}

// Compare sets a legal move against the best one with no forecast, thoroughly, in about a third of a second.
func (an Analyst) Compare(ctx context.Context, p *rules.Position, m rules.Move) (Finding, error) {
	f := Forecast{position: p, thorough: survey{nodes: thoroughNodes}}
	err := an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
		return f.survey(ctx, e, &f.thorough, m)
	})
	return f.finding(&f.thorough, m), err
}

// survey adds the best move and the given ones, unless they are there.
func (f *Forecast) survey(ctx context.Context, e *uci.Engine, s *survey, moves ...rules.Move) error {
	for _, m := range append([]rules.Move{{}}, moves...) {
		f.mu.Lock()
		known := s.lines
		f.mu.Unlock()
		r := uci.Request{Position: f.position, Nodes: s.nodes, Depth: deepest}
		if known != nil {
			if _, found := uci.Starting(known, m); found || m.IsZero() {
				continue
			}
			r.Only, r.Depth = []rules.Move{m}, known[0].Depth
		}
		result, err := e.Search(ctx, r)
		if err != nil {
			return err
		}
		line := result.Best()
		line.Score = chance.Deepened(line.Score, s.nodes)
		f.mu.Lock()
		s.lines = append(s.lines, line)
		f.mu.Unlock()
	}
	return nil
}

func (f *Forecast) finding(s *survey, m rules.Move) Finding {
	f.mu.Lock()
	defer f.mu.Unlock()
	if played, found := uci.Starting(s.lines, m); found {
		return Finding{s.lines[0], played}
	}
	return Finding{}
}
