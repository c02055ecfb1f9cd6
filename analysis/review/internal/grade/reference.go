package main

import (
	"context"
	"encoding/json"
	"errors"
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

// A move is searched deeply unless the review and Lichess both put its loss outside these points.
const plainlySound, plainBlunder = 3.2, 19

// reference is the deep searches, by FEN, and the file that keeps them.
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

// losses returns what each move of a reviewed game really loses.
func (r *reference) losses(ctx context.Context, g *pgn.Game, reviewed []review.Move) (losses []float64, err error) {
	for _, m := range review.FromEvals(g) {
		losses = append(losses, m.Loss)
	}
	err = r.engines.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
		e.Forget()
		for i, m := range reviewed {
			if max(m.Loss, losses[i]) < plainlySound || min(m.Loss, losses[i]) > plainBlunder {
				continue
			}
			if losses[i], err = r.loss(ctx, e, m); err != nil {
				return err
			}
		}
		return nil
	})
	return losses, errors.Join(err, r.save())
}

func (r *reference) loss(ctx context.Context, e *uci.Engine, m review.Move) (float64, error) {
	reached := m.Position.Play(m.Move)
	best, err := r.search(ctx, e, m.Position)
	if err != nil || best.First() == m.Move || reached.IsCheckmate() {
		return 0, err
	}
	reply, err := r.search(ctx, e, reached)
	return max(chance.LichessPoints(best.Score)-chance.LichessPoints(reply.Score.Negated()), 0), err
}

func (r *reference) search(ctx context.Context, e *uci.Engine, p *rules.Position) (uci.Line, error) {
	r.mu.Lock()
	line, known := r.lines[p.FEN()]
	r.mu.Unlock()
	if known || len(p.Moves()) == 0 {
		return line, nil
	}
	result, err := e.Search(ctx, uci.Request{Position: p, Nodes: deepNodes})
	if err != nil {
		return line, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines[p.FEN()] = result.Bounded()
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
