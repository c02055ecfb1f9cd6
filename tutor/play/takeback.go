package play

import (
	"time"

	"kibitz/engine/rules"
)

// TakeBack returns to the student's last turn, with the clocks as they were when it began. It also reopens a
// game that is over, unless that had a goal.
func (g *Game) TakeBack() error {
	return g.act(func() error {
		if err := g.mayTakeBack(); err != nil {
			return err
		}
		kept := g.lastOwn()
		next, history := g.sheet, g.position.History()
		next.position, next.played = history[kept], g.played[:kept]
		next.result, next.Ending, next.Ended, next.Points = rules.Unfinished, "", time.Time{}, 0
		next.Left = [2]time.Duration{g.Control.Base, g.Control.Base}
		for i, m := range next.played {
			next.Left[history[i].Turn()] = m.Clock
		}
		next.analysis = g.analysis.Cut(kept)
		if err := g.save(next); err != nil {
			return err
		}
		g.judging.drop()
		g.reviewing.drop()
		g.unjudged = nil
		g.relapses.reminder = ""
		shown := max(kept-1, 0) // a verdict on the opponent's last move would be a hint
		if g.summary != nil {   // the full review was on show
			g.summary, shown = nil, 0
		}
		g.moves, g.remarks = g.moves[:shown], g.remarks[:shown]
		g.fitMoves()
		g.showVerdicts()
		return nil
	})
}

func (s *sheet) mayTakeBack() error {
	switch {
	case s.Serious:
		return ErrSerious
	case s.over() && s.Goal.Aim != "":
		return ErrOver
	case s.lastOwn() < 0:
		return ErrNothingBack
	}
	return nil
}
