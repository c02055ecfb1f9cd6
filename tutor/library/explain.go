package library

import (
	"context"
	"fmt"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Explain says which remarks of a review may spend searches on their reasons.
type Explain uint8

// The choices.
const (
	ExplainErrors Explain = iota // errors and praised moves
	ExplainNone
	ExplainAll
)

// ParseExplain reads the name of a choice.
func ParseExplain(name string) (Explain, error) {
	if i := slices.Index([]string{"errors", "none", "all"}, name); i >= 0 {
		return Explain(i), nil
	}
	return 0, fmt.Errorf("the remarks to explain are none, errors or all, not %q", name)
}

func (e Explain) covers(m review.Move) bool {
	return e == ExplainAll || e == ExplainErrors && (m.Verdict.IsError() || m.Praise != "")
}

// explain confirms some sides' mistakes in a complete analysis, and tests the reasons for the moves that are wanted.
// It starts no engine if all that is done. With an error comes the review so far.
func (l *Library) explain(ctx context.Context, g Game, a review.Analysis, analyst review.Analyst, wanted func(review.Move) bool, sides ...rules.Color) (Review, error) {
	input := l.ReviewInput(g)
	start := func() (err error) {
		started, err := l.engines.Analyst(ctx, analyst.Priority)
		if err == nil {
			analyst.Engines = started.Engines
		}
		return err
	}
	var err error
	if !analyst.Judge.IsConfirmed(input, a, sides...) {
		if err = start(); err == nil {
			a, err = analyst.Confirm(ctx, input, a, sides...)
		}
	}
	r := l.judgeBy(analyst.Judge, g, a)
	var indices []int
	var untested []review.Move
	for i, m := range r.Moves {
		if wanted(m) && !cause.IsTested(m) {
			indices, untested = append(indices, i), append(untested, m)
		}
	}
	if err != nil || untested == nil {
		return r, err
	}
	if err := start(); err != nil {
		return r, err
	}
	answers, err := cause.Test(ctx, analyst, untested...)
	byIndex := map[int]probe.Answers{}
	for k, i := range indices {
		if answers[k] != nil {
			byIndex[i], r.Moves[i].Probes = answers[k], answers[k]
		}
	}
	r.Analysis = a.WithProbes(byIndex)
	return r, err
}

// Explained returns a judged move with its reasons tested, which takes up to about a tenth of a second. If the
// engine fails, the move is returned as it was.
func (l *Library) Explained(ctx context.Context, m review.Move) (review.Move, error) {
	if m.Verdict == "" || cause.IsTested(m) {
		return m, nil
	}
	analyst, err := l.engines.Analyst(ctx, uci.Live)
	if err != nil {
		return m, err
	}
	answers, err := cause.Test(ctx, analyst, m)
	if err == nil {
		m.Probes = answers[0]
	}
	return m, err
}
