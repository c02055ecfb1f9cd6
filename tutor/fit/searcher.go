package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/chance"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// searcher runs the engines, and keeps what they find in a file, so that a run can be stopped and continued.
type searcher struct {
	engines   *uci.Pool
	name      string // of the engine
	signature uint64 // changes with the engine, its settings and how its answers are read
	build     uint64 // changes with any of this program

	mu    sync.Mutex
	file  *os.File
	known map[uint64]json.RawMessage
}

// cacheLine is a line of the file.
type cacheLine struct {
	Key   uint64          `json:"key"`
	Value json.RawMessage `json:"value"`
}

// signatureNodes is the size of the search whose lines identify an engine.
const signatureNodes = 100_000

func openSearcher(ctx context.Context, o options) (*searcher, error) {
	command, err := uci.FindStockfish()
	if o.engine != "" {
		command, err = uci.ParseCommand(o.engine)
	}
	if err != nil {
		return nil, err
	}
	s := &searcher{engines: uci.NewPool(command, o.engines)}
	s.engines.CentipawnFactor = func(ctx context.Context, e *uci.Engine) (float64, error) {
		if e.Name() == chance.ReferenceEngine {
			return 1, nil
		}
		return chance.CentipawnFactor(ctx, e)
	}
	if err := errors.Join(s.identify(ctx), s.load(o.cache)); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *searcher) identify(ctx context.Context) error {
	path, err := os.Executable()
	if err != nil {
		return err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	s.build = keyOf(string(program))
	return s.engines.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
		r, err := e.Search(ctx, uci.Request{Position: rules.Start(), Nodes: signatureNodes})
		s.name, s.signature = e.Name(), keyOf(e.Name(), r.Trace)
		return err
	})
}

// load reads the file, but for any line that an interrupted run left unfinished, and opens it for more.
func (s *searcher) load(path string) (err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if s.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return err
	}
	s.known = map[uint64]json.RawMessage{}
	text, err := os.ReadFile(path)
	for raw := range bytes.Lines(text) {
		var line cacheLine
		if json.Unmarshal(raw, &line) == nil {
			s.known[line.Key] = line.Value
		}
	}
	return err
}

func (s *searcher) close() {
	s.engines.Close()
	_ = s.file.Close() // every write was checked
}

// cached returns what some work gives, which it does only if the file lacks it. The inputs must name all that
// the result depends on besides the engine.
func cached[T any](s *searcher, inputs []any, work func() (T, error)) (value T, err error) {
	key := keyOf(s.signature, inputs)
	s.mu.Lock()
	text, known := s.known[key]
	s.mu.Unlock()
	if known {
		err = json.Unmarshal(text, &value)
		return value, err
	}
	if value, err = work(); err != nil {
		return value, err
	}
	if text, err = json.Marshal(value); err != nil {
		return value, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.known[key] = text
	_, err = fmt.Fprintf(s.file, "\n{\"key\":%d,\"value\":%s}", key, text) // the break first, to end an unfinished line
	return value, err
}

// found is what is kept of a search.
type found struct {
	Bounded uci.Line   `json:"bounded"`
	Lines   []uci.Line `json:"lines"`
	Trace   []uci.Line `json:"trace"` // with first moves only
}

// search runs some searches in turn on one engine, which starts with an empty memory, so that they repeat exactly.
func (s *searcher) search(ctx context.Context, requests ...uci.Request) ([]found, error) {
	var inputs []any
	for _, r := range requests {
		first, moves := r.Position.Played()
		inputs = append(inputs, first.FEN(), moves, r.Nodes, r.Depth, r.Lines, r.Only)
	}
	return cached(s, inputs, func() ([]found, error) {
		results := make([]found, len(requests))
		err := s.engines.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
			e.Forget()
			for i, request := range requests {
				r, err := e.Search(ctx, request)
				if err != nil {
					return err
				}
				for k := range r.Trace {
					r.Trace[k].Moves = r.Trace[k].Moves[:1]
				}
				results[i] = found{r.Bounded(), r.Lines, r.Trace}
			}
			return nil
		})
		return results, err
	})
}

// task is the work on one item of a sample.
type task[In, Out any] func(context.Context, In) (Out, error)

// inParallel returns the result of some work on each item, with as many under way as there are engines.
func inParallel[In, Out any](ctx context.Context, s *searcher, what string, items []In, work task[In, Out]) ([]Out, error) {
	results := make([]Out, len(items))
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(s.engines.Size())
	for i, item := range items {
		if working.Err() != nil {
			break
		}
		if i%max(len(items)/5, 10) == 0 {
			log.Printf("%s: %d of %d", what, i, len(items))
		}
		group.Go(func() (err error) {
			results[i], err = work(working, item)
			return err
		})
	}
	return results, cmp.Or(group.Wait(), ctx.Err())
}

// inBothParts is [inParallel] for both parts of a sample, neither of which may be empty.
func inBothParts[In, Out any](ctx context.Context, s *searcher, what string, items split[In], work task[In, Out]) (split[Out], error) {
	if err := items.check(what); err != nil {
		return split[Out]{}, err
	}
	fitting, err := inParallel(ctx, s, what, items.fitting, work)
	if err != nil {
		return split[Out]{}, err
	}
	heldOut, err := inParallel(ctx, s, "held-out "+what, items.heldOut, work)
	return split[Out]{fitting, heldOut}, err
}
