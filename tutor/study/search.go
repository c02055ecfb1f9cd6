package study

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/cause"
	"kibitz/analysis/ending"
	"kibitz/analysis/peer"
	"kibitz/analysis/plan"
	"kibitz/analysis/review"
	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/engines"
)

// The sizes of the searches, in nodes. Together they take about a second on one core.
const (
	bestNodes   = 250_000
	threatNodes = 80_000
	// deepest ends a search of a simple position, which would never use up its nodes.
	deepest = 30
)

// Searched returns the study with the engine's verdicts. It is returned as it is if the game is over, and
// with any error, which is [uci.ErrNotFound] if there is no engine.
func (s Study) Searched(ctx context.Context, judges *engines.Engines) (Study, error) {
	if s.Over() {
		return s, nil
	}
	an, err := judges.Analyst(ctx, uci.Live)
	if err != nil {
		return s, err
	}
	var (
		lines     []uci.Line
		afterPass uci.Line
		survey    plan.Survey
	)
	group, running := errgroup.WithContext(ctx)
	onEngine := func(work func(context.Context, *uci.Engine) error) {
		group.Go(func() error {
			defer crash.Guard()
			return an.Engines.With(running, an.Priority, work)
		})
	}
	onEngine(func(ctx context.Context, e *uci.Engine) (err error) {
		e.Forget()
		var moves []rules.Move
		for _, c := range s.Candidates {
			moves = append(moves, c.Move)
		}
		textbook := ending.Of(s.Position)
		if lines, err = Compare(ctx, e, s.Position, append(textbook.Tries(), moves...), bestNodes); err != nil {
			return err
		}
		lines = methodFirst(textbook, lines, moves)
		afterPass, err = freeMove(ctx, e, s.Position)
		return err
	})
	planner, wantsPlan := s.Planner.Color()
	if wantsPlan {
		onEngine(func(ctx context.Context, e *uci.Engine) (err error) {
			survey, err = plan.Explore(ctx, e, judges.Model(), s.Position, planner, s.Rating)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return s, err
	}
	judge, game := review.Judge{Curve: an.Judge.Curve}, review.Game{Final: s.Position, Ratings: [2]int{s.Rating, s.Rating}}
	losses := peer.LossesOf(lines...)
	s.Odds = peer.CareAt(s.Rating).Odds(s.Raw, losses)
	s.Shift = s.shift(losses)
	judged := make([]review.Move, len(lines))
	for i, l := range lines {
		judged[i] = judge.Try(game, s.Position, review.Finding{Best: lines[0], Played: l})
		judged[i].Temptation = s.Odds.Of(l.First())
	}
	probes, err := cause.Test(ctx, an, judged...)
	if err != nil {
		return s, err
	}
	for i := range judged {
		judged[i].Probes = probes[i]
	}
	// A plan is beside the point in an ending whose method is known, or while there is something to win, or a mate on the board.
	if method := s.audience().OnMethod(s.Position, soundLines(judged)...); method != "" || lines[0].Score.Exact {
		s.Plan = method
	} else if best := judged[0]; wantsPlan && best.Best.Score.Mate == 0 && cause.Point(best).Material.Net < 2 {
		s.Plan = s.audience().OnPlan(s.Position, planner, survey.Steps())
	}
	return s.with(judged, afterPass), nil
}

// methodFirst returns the lines of the best move and of some others. Of those that have one clear result in a textbook
// ending, the best is the one that shows the method.
func methodFirst(e ending.Ending, lines []uci.Line, others []rules.Move) []uci.Line {
	var keeping []rules.Move
	best := lines[0]
	for _, l := range lines {
		if result := ending.ResultOf(l.Score); result.IsClear() && result == ending.ResultOf(best.Score) && best.Score.Mate == 0 {
			keeping = append(keeping, l.First())
		}
	}
	if step, m := e.Method(keeping...); step != "" && (best.Score.Exact || ending.ResultOf(best.Score) == ending.Draw) {
		best, _ = uci.Starting(lines, m)
		best.Score = lines[0].Score
	}
	return append([]uci.Line{best}, slices.DeleteFunc(lines, func(l uci.Line) bool {
		return l.First() == best.First() || !slices.Contains(others, l.First())
	})...)
}

func soundLines(judged []review.Move) (lines []uci.Line) {
	for _, m := range judged {
		if coach.IsSound(m) {
			lines = append(lines, m.Played)
		}
	}
	return lines
}

// Compare returns the lines of some moves and of the engine's choice, all to one depth and best first. It spends so
// many nodes on finding the best, and twice as many on them all.
func Compare(ctx context.Context, e *uci.Engine, p *rules.Position, moves []rules.Move, nodes int) ([]uci.Line, error) {
	found, err := e.Search(ctx, uci.Request{Position: p, Nodes: nodes, Depth: deepest})
	if err != nil {
		return nil, err
	}
	all := []rules.Move{found.Best().First()}
	for _, m := range moves {
		if !slices.Contains(all, m) {
			all = append(all, m)
		}
	}
	if len(all) > 1 {
		found, err = e.Search(ctx, uci.Request{Position: p, Nodes: 2 * nodes, Depth: found.Best().Depth, Only: all, Lines: len(all)})
	}
	return found.Lines, err
}

// freeMove returns the best line for the side not to move if it could move again, or the zero Line.
func freeMove(ctx context.Context, e *uci.Engine, p *rules.Position) (uci.Line, error) {
	passed := p.Pass()
	if passed == nil || len(passed.Moves()) == 0 {
		return uci.Line{}, nil
	}
	found, err := e.Search(ctx, uci.Request{Position: passed, Nodes: threatNodes, Depth: deepest})
	if err != nil {
		return uci.Line{}, err
	}
	return found.Best(), nil
}

// with adds the judged moves, best first, and the coach's words on them.
func (s Study) with(judged []review.Move, afterPass uci.Line) Study {
	a, best := s.audience(), judged[0]
	s.Chance, s.Best, s.Candidates = best.Chance, best.Best, nil
	s.Judged, s.AfterPass = judged, afterPass
	for i, m := range judged {
		c := s.candidate(m.Move)
		c.Verdict, c.Loss, c.Remark, c.isSound = m.Verdict, m.Loss, a.OnCandidate(m), coach.IsSound(m)
		if i == 0 {
			c.Verdict = review.Best // even if it is a book move or the only one
		} else if c.Verdict == review.Best {
			c.Verdict = review.Good // of equals, one is named the best
		}
		s.Candidates = append(s.Candidates, c)
	}
	slices.SortStableFunc(s.Candidates, func(a, b Candidate) int { return cmp.Compare(b.Share, a.Share) })
	s.Standing = strings.TrimSpace(a.OnStanding(best) + " " + a.OnComfort(judged))
	s.Threat = a.OnThreat(s.Position, best.Best, afterPass)
	s.Focus = s.focus(judged)
	return s
}
