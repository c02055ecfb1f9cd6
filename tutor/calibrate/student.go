package calibrate

import (
	"context"

	"kibitz/analysis/chance"
	"kibitz/store"
)

// How many of the student's latest games are refitted from, and how many are recent.
const (
	mostGames   = 1000
	recentGames = 30
)

// Student returns the evidence of the student's reviewed games, the latest first, with no search. It leaves out
// games with no result, exercises and those played with help.
func (c *Calibrator) Student(ctx context.Context) (Evidence, error) {
	e, games := Evidence{Source: "your games"}, 0
	entries, err := c.Library.Entries()
	for _, entry := range entries {
		if err != nil || ctx.Err() != nil || games == mostGames {
			break
		}
		if entry.IsEvidence() && entry.Reviewed != 0 {
			var outcomes []chance.Outcome
			if outcomes, err = c.outcomesOf(entry.ID, games); len(outcomes) > 0 {
				e.Outcomes, games = append(e.Outcomes, outcomes...), games+1
			}
		}
	}
	if err != nil {
		return Evidence{}, err
	}
	return e, ctx.Err()
}

func (c *Calibrator) outcomesOf(id store.GameID, number int) (outcomes []chance.Outcome, err error) {
	r, err := c.Library.StoredVerdicts(id, c.Settings.RatingCurve())
	for _, m := range r.Moves {
		if points, finished := r.Game.Score.Result.Points(m.Mover()); finished && m.Verdict != "" {
			outcomes = append(outcomes, chance.Outcome{Game: number, Score: m.Best.Score, In: m.Grader.In, Points: points})
		}
	}
	return outcomes, err
}

// Drift is by how much the side that was ahead has lately done better than forecast, from -1 to 1.
type Drift struct {
	Games int // 0 if there are none, and then the mean is zero
	chance.Mean
}

// RecentDrift returns the drift of the student's curve over the latest games of what [Student] returned.
func (c *Calibrator) RecentDrift(own Evidence) Drift {
	var recent []chance.Outcome
	for _, o := range own.Outcomes {
		if o.Game < recentGames {
			recent = append(recent, o)
		}
	}
	if len(recent) == 0 {
		return Drift{}
	}
	return Drift{recent[len(recent)-1].Game + 1, chance.Drift(chance.Forecasts(c.Settings.RatingCurve(), recent))}
}
