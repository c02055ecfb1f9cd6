package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

const deepNodes = 2_500_000

// A move is searched deeply unless the review, depth 18 and Lichess all put its loss outside these points.
const plainlySound, plainBlunder = 3.2, 19

// reference is the searches that a review is held against, by depth limit and FEN, and the file that keeps them.
type reference struct {
	path    string
	engines *uci.Pool

	mu    sync.Mutex
	lines map[string]uci.Line
}

func openReference(path string, engines *uci.Pool) (*reference, error) {
	r := &reference{path: path, engines: engines, lines: map[string]uci.Line{}}
	kept, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	return r, errors.Join(err, json.Unmarshal(kept, &r.lines))
}

// losses returns what each move of a reviewed game really loses, and what it loses at depth 18.
func (r *reference) losses(ctx context.Context, g *pgn.Game, reviewed []review.Move) (truth, fixed []float64, err error) {
	truth, fixed = lossesOf(review.FromEvals(g)), make([]float64, len(reviewed))
	err = r.engines.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
		e.Forget()
		for i, m := range reviewed {
			if fixed[i], err = r.loss(ctx, e, m, uci.Request{Depth: 18}); err != nil {
				return err
			}
		}
		e.Forget()
		for i, m := range reviewed {
			if max(m.Loss, fixed[i], truth[i]) < plainlySound || min(m.Loss, fixed[i], truth[i]) > plainBlunder {
				continue
			}
			if truth[i], err = r.loss(ctx, e, m, uci.Request{Nodes: deepNodes}); err != nil {
				return err
			}
		}
		return nil
	})
	return truth, fixed, errors.Join(err, r.save())
}

// loss returns what a move loses by searches with some limit.
func (r *reference) loss(ctx context.Context, e *uci.Engine, m review.Move, limit uci.Request) (float64, error) {
	reached := m.Position.Play(m.Move)
	best, err := r.search(ctx, e, m.Position, limit)
	if err != nil || best.First() == m.Move || reached.IsCheckmate() {
		return 0, err
	}
	reply, err := r.search(ctx, e, reached, limit)
	return max(chance.LichessPoints(best.Score)-chance.LichessPoints(reply.Score.Negated()), 0), err
}

func (r *reference) search(ctx context.Context, e *uci.Engine, p *rules.Position, request uci.Request) (uci.Line, error) {
	key := fmt.Sprint(request.Depth, " ", p.FEN())
	r.mu.Lock()
	line, known := r.lines[key]
	r.mu.Unlock()
	if known || len(p.Moves()) == 0 {
		return line, nil
	}
	request.Position = p
	result, err := e.Search(ctx, request)
	if err != nil {
		return line, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines[key] = result.Bounded()
	return result.Bounded(), nil
}

func (r *reference) save() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	text, err := json.Marshal(r.lines)
	if err != nil {
		return err
	}
	return os.WriteFile(r.path, text, 0o600)
}
