package openings

import (
	"context"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/study"
)

// weighed is a position with the engine's lines for the moves that are played there.
type weighed struct {
	position *rules.Position
	lines    []uci.Line // the best first
	odds     human.Odds
	grader   review.Grader
}

const (
	// weighNodes makes a position take about a third of a second.
	weighNodes = 120_000
	// The moves that are weighed are the likeliest few, less those that hardly anyone plays.
	mostWeighed, leastWeighed = 8, 0.02
)

func likeliest(odds human.Odds) (moves []rules.Move) {
	for _, c := range odds[:min(len(odds), mostWeighed)] {
		if c.Probability >= leastWeighed {
			moves = append(moves, c.Move)
		}
	}
	return moves
}

func (bs *Books) weighed(p *rules.Position, lines []uci.Line, odds human.Odds) weighed {
	return weighed{p, lines, odds, bs.Library.Grader(library.Game{}, p)}
}

// weigh has the engine score the likeliest moves in a position that has one, and some others. What it has scored
// before is not searched again.
func (bs *Books) weigh(ctx context.Context, priority uci.Priority, p *rules.Position, odds human.Odds, others ...rules.Move) (weighed, error) {
	lines, _ := store.OpeningLines.Load(bs.DB, p.Key()) // a damaged record is made again
	moves := append(likeliest(odds), others...)
	isMissing := func(m rules.Move) bool {
		_, found := uci.Starting(lines, m)
		return !found
	}
	if len(lines) > 0 && !slices.ContainsFunc(moves, isMissing) {
		return bs.weighed(p, lines, odds), nil
	}
	for _, l := range lines {
		moves = append(moves, l.First())
	}
	pool, err := bs.Engines.Pool()
	if err == nil {
		err = pool.With(ctx, priority, func(ctx context.Context, e *uci.Engine) (err error) {
			lines, err = study.Compare(ctx, e, p.WithoutHistory(), moves, weighNodes)
			return err
		})
	}
	if err == nil {
		_ = store.OpeningLines.Save(bs.DB, p.Key(), lines) // which only saves searching again
	}
	return bs.weighed(p, lines, odds), err
}

func (w weighed) severity(l uci.Line) float64 { return w.grader.Severity(w.lines[0], l) }

// errorShare returns the share of the weighed moves that are unsound, by how often they are played.
func (w weighed) errorShare() float64 {
	var wrong, all float64
	for _, l := range w.lines {
		all += w.odds.Of(l.First())
		if opening.CouldLeak(w.severity(l)) {
			wrong += w.odds.Of(l.First())
		}
	}
	return wrong / max(all, leastWeighed)
}

// usual returns the likeliest move that is sound.
func (w weighed) usual() rules.Move {
	for _, c := range w.odds {
		if l, found := uci.Starting(w.lines, c.Move); found && !opening.CouldLeak(w.severity(l)) {
			return c.Move
		}
	}
	return w.lines[0].First()
}
