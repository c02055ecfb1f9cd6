package tutor

import (
	"context"
	"fmt"
	"sync"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
	"kibitz/store"
)

// RatingCurve returns the curve that knows the players' rating: the one that the student adopted, or else the
// embedded one.
func (t *Tutor) RatingCurve() chance.Logistic {
	if own := t.Settings().Calibration; own != nil {
		return own.Curve
	}
	return chance.Fitted()
}

// engineScales is the scale of the engine last met. Its lock is held while an engine is measured.
type engineScales struct {
	sync.Mutex
	name  string
	scale float64
}

// engineScale returns the scale of a pool's engine, which is measured the first time that its name is met.
func (t *Tutor) engineScale(ctx context.Context, e *uci.Engine) (float64, error) {
	name := e.Name()
	if name == chance.ReferenceEngine {
		return 1, nil
	}
	var err error
	t.scales.Lock()
	defer t.scales.Unlock()
	if t.scales.name == name {
		return t.scales.scale, nil
	}
	// The store only saves measuring again, so a review of a file need not fail for want of it.
	scale, _ := store.EngineScales.Load(t.DB, name)
	if scale == 0 {
		if scale, err = chance.CentipawnFactor(ctx, e); err != nil {
			return 0, fmt.Errorf("measuring the scale of %s: %w", name, err)
		}
		_ = t.DB.Update(func(tx *store.Tx) error { return store.EngineScales.Put(tx, name, scale) })
	}
	t.scales.name, t.scales.scale = name, scale
	return scale, nil
}
