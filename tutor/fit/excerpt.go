package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// excerpt is a run of a game's moves whose positions are searched both deeply and as a review does. Short runs of
// many games say more than a few whole games.
type excerpt struct {
	game      game
	from      int               // the ply of its first position
	positions []*rules.Position // one more than there are moves; the game is over in none
	deep      []uci.Line        // by position
	passes    []pass
}

// pass holds each position's latest short search, after one walk through an excerpt.
type pass []shortSearch

type shortSearch struct {
	found
	nodes int  // of all the position's searches so far
	fresh bool // it was made in this pass
}

// An excerpt starts within the first longestGame plies.
const longestGame = 120

// The short searches imitate a review's, but follow no fitted number, so that they outlast a fit. Each pass walks
// backwards, and searches a share of the last pass's positions again with more nodes.
const (
	walks         = 2 // each from an empty memory
	searchedAgain = 0.6
)

var passNodes = []int{8_000, 27_000, 92_000, 314_000}

// searchedExcerpts returns the excerpts of the rapid games, which it searches on the first call.
func (j *job) searchedExcerpts(ctx context.Context) (split[excerpt], error) {
	if j.excerptSample == nil {
		picked := split[excerpt]{j.pickExcerpts(j.rapid.fitting), j.pickExcerpts(j.rapid.heldOut)}
		searched, err := inBothParts(ctx, j.searcher, "excerpts of analysed rapid games", picked, j.searchExcerpt)
		if err != nil {
			return searched, err
		}
		j.excerptSample = &searched
	}
	return *j.excerptSample, nil
}

// pickExcerpts draws a start for each game, and passes over a game that has ended by then, so that every move is
// as likely to be picked.
func (j *job) pickExcerpts(games []gameText) (excerpts []excerpt) {
	for g := range parsed(games) {
		history := g.Final.History()
		from := j.excerptMoves * g.dice().IntN(max(longestGame/j.excerptMoves, 1))
		to := min(from+j.excerptMoves, len(history)-1)
		for to > from && history[to].Ending() != "" {
			to--
		}
		if to > from {
			excerpts = append(excerpts, excerpt{game: g, from: from, positions: history[from : to+1]})
		}
		if len(excerpts) == j.excerpts {
			break
		}
	}
	return excerpts
}

func (j *job) searchExcerpt(ctx context.Context, e excerpt) (excerpt, error) {
	for _, p := range e.positions {
		deep, err := j.searcher.search(ctx, uci.Request{Position: p, Nodes: j.deepNodes})
		if err != nil {
			return e, err
		}
		e.deep = append(e.deep, deep[0].Bounded)
	}
	dice := e.game.dice()
	for range walks {
		counts := make([]int, len(e.positions))
		for i := range counts {
			counts[i] = j.drawPasses(dice)
		}
		passes, err := j.walk(ctx, e.positions, counts)
		if err != nil {
			return e, err
		}
		e.passes = append(e.passes, passes...)
	}
	return e, nil
}

// drawPasses returns in how many passes a position is searched. None is as long as the deep search.
func (j *job) drawPasses(dice *rand.Rand) int {
	count := 1
	for count < len(passNodes) && dice.Float64() < searchedAgain && passNodes[count] < j.deepNodes {
		count++
	}
	return count
}

// walk searches each position in as many passes as its count.
func (j *job) walk(ctx context.Context, positions []*rules.Position, counts []int) ([]pass, error) {
	passes := make([]pass, slices.Max(counts))
	var requests []uci.Request
	for k := range passes {
		for i, p := range slices.Backward(positions) {
			if k < counts[i] {
				requests = append(requests, uci.Request{Position: p, Nodes: passNodes[k]})
			}
		}
	}
	results, err := j.searcher.search(ctx, requests...)
	if err != nil {
		return nil, err
	}
	latest := make(pass, len(positions))
	for k := range passes {
		for i := range slices.Backward(positions) {
			if latest[i].fresh = k < counts[i]; latest[i].fresh {
				latest[i].found, results = results[0], results[1:]
				latest[i].nodes += passNodes[k]
			}
		}
		passes[k] = slices.Clone(latest)
	}
	return passes, nil
}

// changedMove reports whether the pass searched either end of the move at an index.
func (p pass) changedMove(i int) bool { return p[i].fresh || p[i+1].fresh }

// evaluations returns what a review would make of the searches, with the pooling in use.
func (p pass) evaluations() []review.Evaluation {
	evaluations := make([]review.Evaluation, len(p))
	for i, s := range p {
		evaluations[i] = review.Evaluate(s.Bounded, s.Trace, s.nodes)
	}
	return evaluations
}

// lichessJudge grades on the curve that is the same for all players, and so depends on no fit.
var lichessJudge = review.Judge{Curve: chance.Lichess}

// reviewedGame returns the game up to the excerpt's end.
func (e excerpt) reviewedGame() review.Game {
	return review.Game{Final: e.positions[len(e.positions)-1]}
}

// judged returns the excerpt's moves as the evaluations of its positions judge them.
func (e excerpt) judged(evaluations []review.Evaluation) []review.Move {
	a := review.Analysis{Positions: append(make([]review.Evaluation, e.from), evaluations...)}
	return lichessJudge.Game(e.reviewedGame(), a)[e.from:]
}

// losses returns what each move loses by the best lines of the positions, taken as they are.
func (e excerpt) losses(best []uci.Line) []float64 {
	losses := make([]float64, len(best)-1)
	for i := range losses {
		if best[i].First() != e.positions[i+1].LastMove() {
			losses[i] = review.Grader{Curve: chance.Lichess}.Fall(best[i].Score, best[i+1].Score.Negated())
		}
	}
	return losses
}
