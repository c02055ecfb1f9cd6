// Package engines provides the two judges: the pool of chess engines, whose lines leave it on one scale, and the
// human model.
package engines

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"

	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/install"
	"kibitz/tutor/settings"
)

// Options say which engine and model to use. Each has a default.
type Options struct {
	Engine string // a UCI command line; else KIBITZ_ENGINE; else Stockfish, wherever it is
	Model  string // a network's file; else the embedded one
	Syzygy string // a folder of endgame tables; else KIBITZ_SYZYGY; else those that were fetched
	Jobs   int    // engines to keep busy; else one for each core
}

// Engines is safe for concurrent use. Close it to end its processes.
type Engines struct {
	options  Options
	home     string
	settings *settings.Student
	model    *human.Model // nil for the embedded one, which is decoded when first needed
	factors  factors
	tables   tables

	mu   sync.Mutex
	pool *uci.Pool
}

// mostJobs bounds the engines, each of which takes some 150 MB.
const mostJobs = 256

// New returns the engines of a data folder, and starts none. The database remembers what has been measured of
// them. Whoever needs no [Engines.Analyst] may leave it and the student nil.
func New(o Options, home string, db *store.DB, student *settings.Student) (*Engines, error) {
	if o.Jobs < 0 || o.Jobs > mostJobs {
		return nil, fmt.Errorf("the number of engines is from 1 to %d, not %d", mostJobs, o.Jobs)
	}
	o.Engine, o.Syzygy = cmp.Or(o.Engine, os.Getenv("KIBITZ_ENGINE")), cmp.Or(o.Syzygy, os.Getenv("KIBITZ_SYZYGY"))
	e := &Engines{options: o, home: home, settings: student, factors: factors{db: db, byName: map[string]float64{}}}
	if o.Model != "" {
		var err error
		if e.model, err = human.Load(o.Model); err != nil {
			return nil, fmt.Errorf("cannot use the model: %w", err)
		}
	}
	return e, nil
}

// Pool returns the pool of engines, of which none may have started yet. With no engine named or
// installed the error is [uci.ErrNotFound], and the next call looks again.
func (e *Engines) Pool() (*uci.Pool, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.pool == nil {
		commands, err := e.commands()
		if err != nil {
			return nil, err
		}
		e.pool = uci.NewPoolOfFirstWorking(commands, e.Jobs())
		e.pool.CentipawnFactor, e.pool.Tables = e.factors.of, e.Tables
	}
	return e.pool, nil
}

// Jobs returns how many engines are worth keeping busy at once.
func (e *Engines) Jobs() int { return cmp.Or(e.options.Jobs, runtime.GOMAXPROCS(0)) }

// commands returns the engine that was named, or else every Stockfish there is, to be tried in turn.
func (e *Engines) commands() ([][]string, error) {
	if e.options.Engine != "" {
		command, err := uci.ParseCommand(e.options.Engine)
		return [][]string{command}, err
	}
	fetched, _ := install.StockfishPath(e.home)
	return uci.FindStockfishes(fetched)
}

// Analyst returns an analyst at a priority, having made sure that the engine answers.
func (e *Engines) Analyst(ctx context.Context, priority uci.Priority) (review.Analyst, error) {
	pool, err := e.Pool()
	if err == nil {
		_, err = pool.Name(ctx)
	}
	if err != nil {
		return review.Analyst{}, err
	}
	return review.Analyst{Engines: pool, Priority: priority, Judge: review.Judge{Curve: e.settings.Curve(), Model: e.Model()}}, nil
}

// Check has the engine search, since a handshake alone proves little.
func (e *Engines) Check(ctx context.Context) error {
	pool, err := e.Pool()
	if err == nil {
		_, err = pool.Search(ctx, uci.Live, uci.Request{Position: rules.Start(), Depth: 1})
	}
	return err
}

// Model returns the human model.
func (e *Engines) Model() *human.Model {
	if e.model == nil {
		return human.Embedded()
	}
	return e.model
}

// ModelID returns "" for the embedded model, which it does not decode, and else what tells the model from others.
func (e *Engines) ModelID() string {
	if e.model == nil {
		return ""
	}
	return e.model.ID()
}

// Close ends every search and engine.
func (e *Engines) Close() {
	e.mu.Lock()
	pool := e.pool
	e.mu.Unlock()
	if pool != nil {
		pool.Close()
	}
}
