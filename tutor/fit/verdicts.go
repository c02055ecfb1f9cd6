package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/uci"
)

// reviewValues is all the fitted numbers that a review's searches follow.
type reviewValues struct {
	depth   chance.DepthCorrection
	pooling review.Pooling
	risk    review.RiskModel
}

// reviewFits names the fits that find them.
var reviewFits = []string{"depth", "pooling", "risk"}

func reviewValuesInUse() reviewValues {
	return reviewValues{chance.FittedDepth, review.FittedPooling, review.FittedRisk}
}

func (v reviewValues) use() {
	chance.FittedDepth, review.FittedPooling, review.FittedRisk = v.depth, v.pooling, v.risk
}

// try puts the values in use for the length of some work.
func (v reviewValues) try(work func()) {
	defer reviewValuesInUse().use()
	v.use()
	work()
}

// checkVerdicts reviews the held-out excerpts with the embedded values and with the new ones. If the new reviews
// cost more or less, or are more often wrong, all the embedded values stay. A plain search is graded beside them.
func checkVerdicts(ctx context.Context, j *job) error {
	excerpts, err := j.searchedExcerpts(ctx)
	if err != nil {
		return err
	}
	compared, err := j.compareReviews(ctx, excerpts.heldOut)
	if err != nil {
		return err
	}
	compared.print(j.out)
	if objection := compared.objection(); objection != "" {
		fmt.Fprintf(j.out, "The embedded values of %s stay: %s.\n", strings.Join(reviewFits, ", "), objection)
		j.embedded.use()
		for _, name := range reviewFits {
			if t := j.trials[name]; t != nil {
				t.KeptEmbedded = cmp.Or(t.KeptEmbedded, objection)
			}
		}
	}
	plain, err := inParallel(ctx, j.searcher, "searches to a fixed depth", excerpts.heldOut, j.gradeFixedDepth)
	fmt.Fprintf(j.out, "A search to depth %d has %d wrong.\n", j.fixedDepth, total(plain).wrong)
	return err
}

// grade is how a method did on an excerpt, or on several.
type grade struct{ moves, wrong, nodes int }

func total(grades []grade) (sum grade) {
	for _, g := range grades {
		sum = grade{sum.moves + g.moves, sum.wrong + g.wrong, sum.nodes + g.nodes}
	}
	return sum
}

// gradeOf counts the losses whose verdict the deep loss would not give, allowing two points either way.
func (e excerpt) gradeOf(losses []float64) grade {
	const allowance = 2
	g := grade{moves: len(losses)}
	for i, deep := range e.losses(e.deep) {
		if rank := errorRank(losses[i]); rank < errorRank(deep-allowance) || rank > errorRank(deep+allowance) {
			g.wrong++
		}
	}
	return g
}

// errorRank returns 0 for a sound move's loss, and 1 to 3 for an inaccuracy's, a mistake's and a blunder's.
func errorRank(loss float64) int {
	const pointsPerRank = 5
	return min(int(loss/pointsPerRank), len(review.Errors))
}

func (j *job) gradeFixedDepth(ctx context.Context, e excerpt) (grade, error) {
	var requests []uci.Request
	for _, p := range e.positions {
		requests = append(requests, uci.Request{Position: p, Depth: j.fixedDepth})
	}
	results, err := j.searcher.search(ctx, requests...)
	if err != nil {
		return grade{}, err
	}
	var best []uci.Line
	for _, r := range results {
		best = append(best, r.Bounded)
	}
	return e.gradeOf(e.losses(best)), nil
}

// gradeReview reviews an excerpt with the values in use. A review chooses its searches as it goes, so it is
// cached only for the same build.
func (j *job) gradeReview(ctx context.Context, e excerpt, effort review.Effort) (grade, error) {
	inputs := []any{j.searcher.build, reviewValuesInUse(), e.game.key, e.from, len(e.positions), effort}
	evaluations, err := cached(j.searcher, inputs, func() ([]review.Evaluation, error) {
		var earlier review.Analysis
		for range e.from { // the moves before the excerpt pass as settled
			earlier.Positions = append(earlier.Positions, review.Evaluation{Effort: review.Deep})
		}
		a, err := review.Analyst{Engines: j.searcher.engines, Judge: lichessJudge}.Review(ctx, e.reviewedGame(), earlier, effort, nil)
		return a.Positions[e.from:], err
	})
	if err != nil {
		return grade{}, err
	}
	var losses []float64
	for _, m := range e.judged(evaluations) {
		losses = append(losses, m.Loss)
	}
	g := e.gradeOf(losses)
	for _, evaluation := range evaluations {
		g.nodes += evaluation.Nodes
	}
	return g, nil
}

// effortComparison is how reviews at one effort did on each excerpt, with the embedded values and those in use.
type effortComparison struct {
	effort          review.Effort
	embedded, inUse []grade
}

type reviewComparison []effortComparison

// deepShare is one in how many excerpts get a deep review, which costs as much as ten standard ones.
const deepShare = 6

func (j *job) compareReviews(ctx context.Context, excerpts []excerpt) (compared reviewComparison, err error) {
	for _, effort := range []review.Effort{review.Quick, review.Standard, review.Deep} {
		if effort == review.Deep {
			excerpts = excerpts[:len(excerpts)/deepShare]
		}
		gradeAll := func() ([]grade, error) {
			return inParallel(ctx, j.searcher, effort.String()+" reviews", excerpts, func(ctx context.Context, e excerpt) (grade, error) {
				return j.gradeReview(ctx, e, effort)
			})
		}
		c := effortComparison{effort: effort}
		if j.embedded.try(func() { c.embedded, err = gradeAll() }); err != nil {
			return nil, err
		}
		if c.inUse, err = gradeAll(); err != nil {
			return nil, err
		}
		if len(excerpts) > 0 {
			compared = append(compared, c)
		}
	}
	return compared, nil
}

// extraNodes returns by what share the reviews spend more than with the embedded values, and its standard error.
func (c effortComparison) extraNodes() (share, standardError float64) {
	var extras []float64
	for i, was := range c.embedded {
		extras = append(extras, float64(c.inUse[i].nodes-was.nodes))
	}
	was := float64(total(c.embedded).nodes)
	return floats.Sum(extras) / was, stat.PopStdDev(extras, nil) * math.Sqrt(float64(len(extras))) / was
}

// objection returns what is worse about the reviews with the values in use, or "".
func (c reviewComparison) objection() string {
	const mostChange = 0.05
	moreWrong := 0
	for _, at := range c {
		if share, standardError := at.extraNodes(); math.Abs(share) > max(mostChange, 2*standardError) {
			return fmt.Sprintf("%s reviews would spend %+.0f%% nodes", at.effort, 100*share)
		}
		moreWrong += total(at.inUse).wrong - total(at.embedded).wrong
	}
	if moreWrong > 0 {
		return fmt.Sprintf("reviews would get more verdicts wrong, by %d", moreWrong)
	}
	return ""
}

func (c reviewComparison) print(w io.Writer) {
	fmt.Fprintln(w, "| Effort | Moves | Wrong, embedded | Wrong, new | Nodes a move, embedded | New |\n|---|---|---|---|---|---|")
	for _, at := range c {
		was, now := total(at.embedded), total(at.inUse)
		share, standardError := at.extraNodes()
		fmt.Fprintf(w, "| %s | %d | %d | %d | %d | %+.1f%% ±%.1f |\n",
			at.effort, was.moves, was.wrong, now.wrong, was.nodes/was.moves, 100*share, 100*standardError)
	}
	fmt.Fprintln(w)
}
