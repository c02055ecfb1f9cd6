package tutor

import (
	"cmp"
	"context"
	"runtime"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/uci"
	"kibitz/tutor/install"
)

// Engines returns the pool of engines, of which none may have started yet. With no engine named or
// installed the error is [uci.ErrNotFound], and the next call looks again.
func (t *Tutor) Engines() (*uci.Pool, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.engines == nil {
		command, err := t.engineCommand()
		if err != nil {
			return nil, err
		}
		t.engines = uci.NewPool(command, cmp.Or(t.options.Jobs, runtime.GOMAXPROCS(0)))
		t.engines.CentipawnFactor = t.engineScale
	}
	return t.engines, nil
}

func (t *Tutor) engineCommand() ([]string, error) {
	if t.options.Engine != "" {
		return uci.ParseCommand(t.options.Engine)
	}
	fetched, _ := install.StockfishPath(t.Home)
	return uci.FindStockfish(fetched)
}

// Curve returns the curve of win chances that verdicts are given on.
func (t *Tutor) Curve() chance.Curve {
	if t.Settings().LichessScale {
		return chance.Lichess
	}
	return t.RatingCurve()
}

// Judge returns the judge of the student's games.
func (t *Tutor) Judge() review.Judge { return review.Judge{Curve: t.Curve(), Model: t.Model()} }

// Analyst returns an analyst at a priority, having made sure that the engine answers.
func (t *Tutor) Analyst(ctx context.Context, priority uci.Priority) (review.Analyst, error) {
	engines, err := t.Engines()
	if err != nil {
		return review.Analyst{}, err
	}
	if _, err := engines.Name(ctx); err != nil {
		return review.Analyst{}, err
	}
	return review.Analyst{Engines: engines, Priority: priority, Judge: t.Judge()}, nil
}
