package engines

import (
	"context"
	"fmt"
	"sync"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
	"kibitz/store"
)

// factors holds the centipawn factor of each engine that has been met. Its lock is held while one is measured.
type factors struct {
	db     *store.DB
	mu     sync.Mutex
	byName map[string]float64
}

// of returns an engine's factor, which is measured the first time that its name is met.
func (f *factors) of(ctx context.Context, e *uci.Engine) (float64, error) {
	name := e.Name()
	if name == chance.ReferenceEngine {
		return 1, nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	// The database only saves measuring again, so a review of a file need not fail for want of it.
	if f.byName[name] == 0 && f.db != nil {
		f.byName[name], _ = store.CentipawnFactors.Load(f.db, name)
	}
	if f.byName[name] != 0 {
		return f.byName[name], nil
	}
	factor, err := chance.CentipawnFactor(ctx, e)
	if err != nil {
		return 0, fmt.Errorf("measuring the scores of %s: %w", name, err)
	}
	f.byName[name] = factor
	if f.db != nil {
		_ = store.CentipawnFactors.Save(f.db, name, factor)
	}
	return factor, nil
}
