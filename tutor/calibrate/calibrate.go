// Package calibrate checks that the win chances come true, and refits them.
//
// The [Evidence] is positions with their scores and results: from the student's games, from a PGN file, or from
// games that the bot plays against itself. [Refit] sets a new curve against the one in use, on games that the
// new one was not fitted to, and [Adopt] keeps it only if it is clearly better.
package calibrate

import (
	"time"

	"kibitz/analysis/chance"
	"kibitz/store"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// LeastGames is the fewest games to refit from. With fewer, a standard error cannot be trusted.
const LeastGames = 30

// Calibrator checks and refits the student's curve.
type Calibrator struct {
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Now      func() time.Time
}

// Evidence is what a curve is judged by and fitted to.
type Evidence struct {
	Source   string // in words, such as "your games"
	Outcomes []chance.Outcome
}

// Report sets the curve in use against a refitted one.
type Report struct {
	Source  string
	Current chance.Reliability
	// Refitted is of forecasts for games that were held out. With under LeastGames games, it and the rest are zero.
	Refitted chance.Reliability
	Bands    []BandReport // those that have games
	Gain     chance.Mean  // in log loss, by the refit

	curve chance.Logistic
}

// BandReport is a Report's figures for one band of ratings.
type BandReport struct {
	Name              string
	Current, Refitted chance.Reliability
}

// Better reports whether the refit did better on held-out games, by more than luck would explain.
func (r Report) Better() bool { return r.Gain.Value > 0 && r.Gain.Clear() }

// Refit judges the student's curve by some evidence, and fits a new one to it. It stores nothing.
func (c *Calibrator) Refit(e Evidence) Report {
	current := chance.Forecasts(c.Settings.RatingCurve(), e.Outcomes)
	r := Report{Source: e.Source, Current: chance.Assess(current)}
	var refitted []chance.Forecast
	if r.Current.Games >= LeastGames {
		refitted = chance.HeldOut(e.Outcomes, func(seen []chance.Outcome) chance.Curve { return fit(seen) })
		r.Refitted, r.Gain, r.curve = chance.Assess(refitted), chance.Gain(refitted, current), fit(e.Outcomes)
	}
	for _, band := range chance.Bands {
		if within := band.Of(current); len(within) > 0 {
			r.Bands = append(r.Bands, BandReport{band.Name, chance.Assess(within), chance.Assess(band.Of(refitted))})
		}
	}
	return r
}

// fit always starts from the embedded curve, so that refitting to the same games does not count them twice.
func fit(outcomes []chance.Outcome) chance.Logistic {
	return chance.Fitted().Refit(outcomes, chance.Firm)
}

// Adopt makes a report's refit the student's curve if it is [Report.Better], and says whether it did. Verdicts
// are derived anew from the stored scores, with no search.
func (c *Calibrator) Adopt(r Report) (bool, error) {
	if !r.Better() {
		return false, nil
	}
	err := c.Settings.Change(func(s *store.Settings) {
		s.Calibration = &store.Calibration{Curve: r.curve, Source: r.Source, Adopted: c.Now()}
	})
	return err == nil, err
}

// Reset goes back to the embedded curve.
func (c *Calibrator) Reset() error {
	return c.Settings.Change(func(s *store.Settings) { s.Calibration = nil })
}
