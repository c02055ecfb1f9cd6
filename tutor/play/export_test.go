package play

import (
	"time"

	"kibitz/analysis/review"
)

// SetAnalysis brings forward the result of the review that runs beside the game.
func (g *Game) SetAnalysis(a review.Analysis) error {
	return g.act(func() error {
		g.reviewing.drop()
		g.analysis.Positions = a.Positions
		g.showVerdicts()
		return nil
	})
}

// Freeze stops everything that the game does for a time, as a signal stops a program.
func (g *Game) Freeze(d time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	time.Sleep(d)
}
