package library

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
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

// inquiry is which moves of a game are to be made sure of, and how.
type inquiry struct {
	judge    review.Judge
	priority uci.Priority
	sides    []rules.Color          // whose mistakes are confirmed
	wanted   func(review.Move) bool // whose reasons are tested
}

var errNoAnalyst = errors.New("reasons cannot be tested")

// ofStudent returns the inquiry into the mistakes that count toward a side's blindspots.
func (l *Library) ofStudent(side rules.Color) inquiry {
	isCounted := func(m review.Move) bool { return m.Mover() == side && m.Verdict.IsSerious() && !m.Hopeless() }
	return inquiry{review.Judge{Curve: l.settings.Curve()}, uci.Background, []rules.Color{side}, isCounted}
}

// untested returns the indices of the wanted moves that lack some probe.
func (q inquiry) untested(moves []review.Move) (indices []int) {
	for i, m := range moves {
		if q.wanted(m) && !cause.IsTested(m) {
			indices = append(indices, i)
		}
	}
	return indices
}

// isAnswered reports whether an inquiry into a complete review has nothing left to search.
func (l *Library) isAnswered(r Review, q inquiry) bool {
	return q.judge.IsConfirmed(l.ReviewInput(r.Game), r.Analysis, q.sides...) && q.untested(r.Moves) == nil
}

// IsExplained reports whether a complete review's mistakes are confirmed and its errors' reasons tested.
func (l *Library) IsExplained(r Review) bool {
	return l.isAnswered(r, inquiry{judge: l.judge(), sides: rules.Colors[:], wanted: ExplainErrors.covers})
}

// AreMistakesTested is IsExplained for the mistakes that count toward the student's blindspots.
func (s Source) AreMistakesTested() bool {
	return s.Library.isAnswered(s.Review, s.Library.ofStudent(s.Side))
}

// explain carries out an inquiry into a complete analysis, and stores nothing. It starts no engine if there is
// nothing to search. With an error comes the review so far.
func (l *Library) explain(ctx context.Context, g Game, a review.Analysis, q inquiry) (Review, error) {
	input := l.ReviewInput(g)
	withAnalyst := func(work func(review.Analyst) error) error {
		analyst, err := l.engines.Analyst(ctx, q.priority)
		if err != nil {
			return fmt.Errorf("%w: %w", errNoAnalyst, err)
		}
		analyst.Judge.Curve = q.judge.Curve
		return work(analyst)
	}
	var err error
	if !q.judge.IsConfirmed(input, a, q.sides...) {
		err = withAnalyst(func(analyst review.Analyst) (err error) {
			a, err = analyst.Confirm(ctx, input, a, q.sides...)
			return err
		})
	}
	r := Review{Analysis: a, Moves: q.judge.Game(input, a)}.WithGame(g)
	indices := q.untested(r.Moves)
	if err != nil || indices == nil {
		return r, err
	}
	err = withAnalyst(func(analyst review.Analyst) error {
		moves := make([]review.Move, len(indices))
		for k, i := range indices {
			moves[k] = r.Moves[i]
		}
		answers, err := cause.Test(ctx, analyst, moves...)
		byIndex := map[int]probe.Answers{}
		for k, i := range indices {
			if answers[k] != nil {
				byIndex[i], r.Moves[i].Probes = answers[k], answers[k]
			}
		}
		r.Analysis = a.WithProbes(byIndex)
		return err
	})
	return r, err
}

// explainAndSave is explain, and stores whatever it finds.
func (l *Library) explainAndSave(ctx context.Context, g Game, a review.Analysis, q inquiry) (Review, error) {
	r, err := l.explain(ctx, g, a, q)
	if !reflect.DeepEqual(r.Analysis, a) {
		err = errors.Join(err, l.SaveAnalysis(g, r.Analysis))
	}
	return r, err
}

// ExplainSoFar returns the complete analysis of a game that is being played, with its mistakes confirmed and its
// errors' reasons tested. With an error comes what was found.
func (l *Library) ExplainSoFar(ctx context.Context, g Game, a review.Analysis, priority uci.Priority) (review.Analysis, error) {
	r, err := l.explain(ctx, g, a, inquiry{l.judge(), priority, rules.Colors[:], ExplainErrors.covers})
	return r.Analysis, err
}

// TestMistakes confirms the student's mistakes in a reviewed game and tests their reasons, at background priority.
func (l *Library) TestMistakes(ctx context.Context, id store.GameID) error {
	s, g, err := l.load(id)
	if side, plays := g.Student.Color(); err == nil && plays {
		_, err = l.explainAndSave(ctx, g, s.analysis, l.ofStudent(side))
	}
	return err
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
