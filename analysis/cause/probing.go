package cause

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/crash"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Test runs the searches that test the reasons for some judged moves, on every engine of an analyst's, and returns
// their answers in the moves' order, for [review.Move.Probes]. With an error come those that were finished.
func Test(ctx context.Context, an review.Analyst, moves ...review.Move) ([]probe.Answers, error) {
	answers := make([]probe.Answers, len(moves))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(an.Engines.Size())
	for from := 0; from < len(moves); from += movesAtOnce {
		group.Go(func() error {
			defer crash.Guard()
			return an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
				if len(moves) > 1 { // a lone move is one that the engine has just judged, and its memory helps
					e.Forget()
				}
				for i := from; i < min(from+movesAtOnce, len(moves)); i++ {
					prober := probe.Searching(ctx, e, likeliest(an.Judge.Model, moves[i].Player), moves[i].Probes)
					examine(moves[i], prober)
					found, err := prober.Answers()
					if err != nil {
						return err
					}
					answers[i] = found
				}
				return nil
			})
		})
	}
	return answers, group.Wait()
}

// movesAtOnce is how many moves one engine tests at a time. It does not follow the cores, so that reasons do not.
const movesAtOnce = 3

// IsTested reports whether a judged move has all the probes that its reasons call for.
func IsTested(m review.Move) bool {
	prober := probe.Replay(m.Probes)
	examine(m, prober)
	return prober.Complete()
}

// examine asks every question that [Of], [Shortfall] or [Point] will.
func examine(m review.Move, prober *probe.Prober) {
	if m.Verdict.IsError() {
		choiceOf(m.Position, m.Best, m.Played, prober).cause()
	} else if shortfall(m, prober).Key == "" {
		variationOf(m.Position, m.Played, prober).purpose()
	}
}

func likeliest(model *human.Model, by human.Player) func(*rules.Position) rules.Move {
	return func(p *rules.Position) rules.Move { return cmp.Or(model, human.Embedded()).Odds(p, by)[0].Move }
}

// freeMove returns the best line of the side that has just moved, were it to move again. With no probe it is the
// mate in one or the capture that the board shows. It is false in check, and if there is no such line.
func freeMove(p *rules.Position, standing uci.Score, prober *probe.Prober) (variation, bool) {
	free := p.Pass()
	if free == nil {
		return variation{}, false
	}
	if line, known := prober.Best(free); known {
		return variationOf(free, line, probe.Replay(nil)), len(line.Moves) > 0
	}
	seen := uci.Line{Moves: []rules.Move{mateInOne(free)}, Score: uci.Score{Mate: 1}}
	if seen.First().IsZero() {
		capture, profit := richestCapture(free)
		seen = uci.Line{Moves: []rules.Move{capture}, Score: uci.Score{Centipawns: worth(standing) + pawnScore*profit}}
	}
	if seen.First().IsZero() {
		return variation{}, false
	}
	return variationOf(free, seen, probe.Replay(nil)), true
}

// natural returns the variation in which the first move gets the answer that people play, if that is not the engine's.
func (v variation) natural() (variation, bool) {
	if v.Len() < 2 || len(v.Line[1].Moves()) == 1 {
		return variation{}, false
	}
	line, differs := v.prober.Natural(v.Line[1], v.Step(1).Move)
	return variationOf(v.Line[0], line.After(v.first().Move), probe.Replay(nil)), differs
}

// restsOn reports whether the score after a variation's first move falls by so many centipawns when the board is
// edited to take its supposed reason away. A reason that cannot be put to that test stands.
func (v variation) restsOn(centipawns int, edit func(board *[64]rules.Piece)) bool {
	setup := v.Line[1].Setup()
	edit(&setup.Board)
	edited, err := setup.Position()
	if err != nil {
		return true
	}
	line, known := v.prober.Best(edited)
	return !known || worth(v.score)+worth(line.Score) >= centipawns
}
