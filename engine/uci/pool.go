package uci

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"kibitz/engine/syzygy"
)

// Priority is how urgent a search is. Each has engines of its own, so neither waits for the other.
type Priority uint8

// The priorities.
const (
	Live       Priority = iota // someone is waiting for the answer
	Background                 // runs when the processor has nothing better to do
)

const (
	// hashMegabytes holds the positions of a few million nodes. A larger table misses the processor's cache more.
	hashMegabytes = 32
	// leastLive lets the bot check its move while a verdict is being worked out.
	leastLive = 2
	// idleLife is how long a background engine, some 150 MB, is kept with nothing to do.
	idleLife = time.Minute
)

// Pool lends engines, which it starts when they are first needed and replaces when they fail. It is safe
// for concurrent use.
type Pool struct {
	// CentipawnFactor, if set before the first loan, is asked about each engine that starts. Every score of that
	// engine is then multiplied by the answer, so no caller meets another scale.
	CentipawnFactor func(context.Context, *Engine) (float64, error)
	// Tables, if set before the first loan, is asked at each loan for the endgame tables that the engine is to probe.
	Tables func() syzygy.Set

	candidates candidates
	size       int
	seats      [Background + 1]chan struct{} // holds a token for each engine on loan
	open       context.Context
	shut       context.CancelFunc
	loans      sync.WaitGroup

	mu    sync.Mutex
	idle  [Background + 1][]*Engine
	sweep *time.Timer // closes the idle background engines
}

// NewPool returns a pool that runs a command line up to size times at each priority.
func NewPool(command []string, size int) *Pool {
	return NewPoolOfFirstWorking([][]string{command}, size)
}

// NewPoolOfFirstWorking is [NewPool] for the first of one or more command lines that works, which is found
// out when an engine is first needed.
func NewPoolOfFirstWorking(commands [][]string, size int) *Pool {
	p := &Pool{candidates: candidates{commands: commands}, size: max(size, 1)}
	p.seats[Live], p.seats[Background] = make(chan struct{}, max(size, leastLive)), make(chan struct{}, p.size)
	p.open, p.shut = context.WithCancel(context.Background())
	p.sweep = time.AfterFunc(idleLife, func() { p.closeIdle(Background) })
	return p
}

// Size returns how many engines are worth keeping busy at once.
func (p *Pool) Size() int { return p.size }

// Command returns the engine's command line. Until an engine has started, it is the first to be tried.
func (p *Pool) Command() []string {
	commands, _ := p.candidates.state()
	return slices.Clone(commands[0])
}

// Skipped returns the failures of the command lines that were tried before the one in use.
func (p *Pool) Skipped() []error {
	_, skipped := p.candidates.state()
	return slices.Clone(skipped)
}

// With lends work an engine, with a context that also ends when the pool closes. The engine last used is
// lent first, so its memory of the game carries over. If it fails, work runs once more on a new one.
// Work must leave the engine's options as it found them.
func (p *Pool) With(ctx context.Context, priority Priority, work func(context.Context, *Engine) error) error {
	p.mu.Lock()
	if p.open.Err() != nil {
		p.mu.Unlock()
		return p.open.Err()
	}
	p.loans.Add(1)
	p.mu.Unlock()
	defer p.loans.Done()

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.open, cancel)()
	select {
	case p.seats[priority] <- struct{}{}:
		defer func() { <-p.seats[priority] }()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	for retried := false; ; retried = true {
		e, err := p.take(ctx, priority)
		if err != nil {
			return err
		}
		if p.Tables != nil {
			e.useTables(p.Tables())
		}
		err = work(ctx, e)
		p.putBack(e, priority)
		if retried || !errors.Is(err, ErrFailed) {
			return err
		}
		p.closeIdle(priority) // whatever killed one engine may have killed them all
	}
}

// Search runs one search on any engine of a priority.
func (p *Pool) Search(ctx context.Context, priority Priority, r Request) (result Result, err error) {
	err = p.With(ctx, priority, func(ctx context.Context, e *Engine) (err error) {
		result, err = e.Search(ctx, r)
		return err
	})
	return result, err
}

// Name returns what the engine calls itself, starting it if need be.
func (p *Pool) Name(ctx context.Context) (name string, err error) {
	err = p.With(ctx, Live, func(_ context.Context, e *Engine) error {
		name = e.Name()
		return nil
	})
	return name, err
}

// Close cancels every search and ends every engine.
func (p *Pool) Close() {
	p.mu.Lock()
	p.shut()
	p.mu.Unlock()
	p.loans.Wait()
	p.sweep.Stop()
	p.closeIdle(Live, Background)
}

func (p *Pool) take(ctx context.Context, priority Priority) (*Engine, error) {
	p.mu.Lock()
	if idle := p.idle[priority]; len(idle) > 0 {
		defer p.mu.Unlock()
		p.idle[priority] = idle[:len(idle)-1]
		return idle[len(idle)-1], nil
	}
	p.mu.Unlock()
	e, err := p.candidates.start(ctx)
	if err != nil {
		return nil, err
	}
	e.Set("Hash", hashMegabytes)
	if p.CentipawnFactor != nil {
		if e.factor, err = p.CentipawnFactor(ctx, e); err != nil {
			e.Close()
			return nil, err
		}
	}
	if priority == Background {
		yield(e.process.Process) // only now, or a busy machine would starve the handshake
	}
	return e, nil
}

func (p *Pool) putBack(e *Engine, priority Priority) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !e.closed {
		p.idle[priority] = append(p.idle[priority], e)
	}
	if priority == Background {
		p.sweep.Reset(idleLife)
	}
}

// closeIdle ends idle engines all at once, since each takes a moment to quit.
func (p *Pool) closeIdle(priorities ...Priority) {
	var closing sync.WaitGroup
	p.mu.Lock()
	for _, priority := range priorities {
		for _, e := range p.idle[priority] {
			closing.Go(e.Close)
		}
		p.idle[priority] = nil
	}
	p.mu.Unlock()
	closing.Wait()
}
