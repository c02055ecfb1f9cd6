package play

import (
	"context"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// forecast is the thinking done on the student's time in one position. A nil forecast knows nothing.
type forecast struct {
	*review.Forecast
	position *rules.Position
	stop     context.CancelFunc
}

// foresee keeps a forecast going while it is the student's turn in a coached game.
func (g *Game) foresee() {
	if g.forecast != nil && (g.forecast.position != g.position || g.over()) {
		g.forecast.stop()
		g.forecast = nil
	}
	if g.forecast == nil && g.studentToMove() && !g.Serious {
		ctx, stop := context.WithCancel(g.ctx)
		g.forecast = &forecast{g.analyst.Foresee(ctx, g.position, g.reviewInput().Player(g.side)), g.position, stop}
	}
}

// known returns the finding on a move, if it has been searched thoroughly.
func (f *forecast) known(m rules.Move) (review.Finding, bool) {
	if f == nil {
		return review.Finding{}, false
	}
	return f.Known(m)
}

// finding searches a move, with what the forecast has found if it is of that position.
func (f *forecast) finding(ctx context.Context, analyst *review.Analyst, p *rules.Position, m rules.Move) (review.Finding, error) {
	if f != nil && f.position == p {
		return f.Finding(ctx, m)
	}
	return analyst.Compare(ctx, p, m)
}
