package cli

import (
	"fmt"
	"math"
	"strings"
	"time"

	"kibitz/analysis/chance"
	"kibitz/store"
	"kibitz/tui/chart"
	"kibitz/tui/theme"
	"kibitz/tutor/calibrate"
)

const diagramWidth, diagramHeight = 56, 16

// calibration is what a run of the calibrate command found and did.
type calibration struct {
	calibrate.Report
	drift   calibrate.Drift
	before  *store.Calibration // the curve that was in use; nil for the built-in one
	adopted bool
}

type calibrationJSON struct {
	Source string `json:"source"`
	fitsJSON
	Bands   []bandJSON `json:"bands"`
	Drift   *driftJSON `json:"drift,omitempty"`
	Better  bool       `json:"better"`
	Adopted bool       `json:"adopted"`
}

type fitsJSON struct {
	Current  chance.Reliability `json:"current"`
	Refitted chance.Reliability `json:"refitted,omitzero"`
}

type bandJSON struct {
	Name string `json:"name"`
	fitsJSON
}

type driftJSON struct {
	Games  int     `json:"games"`
	Points float64 `json:"points"`
	Margin float64 `json:"margin"`
}

func (c calibration) asJSON() calibrationJSON {
	out := calibrationJSON{Source: c.Source, fitsJSON: fitsJSON{c.Current, c.Refitted}, Bands: []bandJSON{}, Better: c.Better(), Adopted: c.adopted}
	for _, b := range c.Bands {
		out.Bands = append(out.Bands, bandJSON{b.Name, fitsJSON{b.Current, b.Refitted}})
	}
	if c.drift.Games > 1 {
		out.Drift = &driftJSON{c.drift.Games, rounded(100*c.drift.Value, 1), rounded(100*c.drift.Margin(), 1)}
	}
	return out
}

func (c calibration) text(look *theme.Theme, lichessScale, isSpoken bool) string {
	diagram := reliabilityDiagram
	if isSpoken {
		diagram = reliabilityList
	}
	if c.Current.Games == 0 {
		record := chance.FittedReliability()
		return strings.Join([]string{
			look.Title.Render(fmt.Sprintf("The built-in win chances, on %d Lichess games that they were not fitted to", record.Games)),
			diagram(look, binSeries("built-in", record)),
			paragraph(fmt.Sprintf("They are off by %.1f points on average. None of your games has both a review and a result yet: "+
				"play a serious game or import some, or try `kibitz calibrate FILE` or `--self-play 100`.", record.Error), 0),
		}, "\n\n")
	}
	series := []chart.Series{binSeries("in use", c.Current)}
	if c.Refitted.Games > 0 {
		series = append(series, binSeries("refitted", c.Refitted))
	}
	parts := []string{look.Title.Render("Win chances against the results of " + c.Source), diagram(look, series...), c.table(look)}
	if c.drift.Games > 1 {
		parts = append(parts, paragraph(c.driftSentence(), 0))
	}
	decision := c.decision()
	if lichessScale {
		decision += " Your settings judge moves on Lichess's curve, which this does not change."
	}
	return strings.Join(append(parts, paragraph(decision, 0)), "\n\n")
}

func binSeries(name string, r chance.Reliability) chart.Series {
	s := chart.Series{Name: name, Shape: chart.Points}
	for _, bin := range r.Bins {
		s.X, s.Y = append(s.X, bin.Chance), append(s.Y, bin.Points)
	}
	return s
}

func reliabilityDiagram(look *theme.Theme, series ...chart.Series) string {
	axis := chart.Axis{Range: chart.Range{Max: 1}, Format: chart.Percent}
	diagonal := chart.Series{X: []float64{0, 1}, Y: []float64{0, 1}, Shape: chart.Guide}
	plot := chart.Plot{Series: append([]chart.Series{diagonal}, series...), X: axis, Y: axis}
	return plot.Render(diagramWidth, diagramHeight, look) + "\n" +
		look.Muted.Render("Across, the chance given; up, the points scored. True chances lie on the line.")
}

// reliabilityList is reliabilityDiagram for a screen reader.
func reliabilityList(_ *theme.Theme, series ...chart.Series) string {
	var lines []string
	for _, s := range series {
		var points []string
		for i, given := range s.X {
			points = append(points, chart.Percent(given)+" scored "+chart.Percent(s.Y[i]))
		}
		lines = append(lines, "Chances, "+s.Name+": "+strings.Join(points, "; ")+".")
	}
	return strings.Join(lines, "\n")
}

func (c calibration) table(look *theme.Theme) string {
	const row = "%-11s %6s %9s %14s %17s %17s"
	rows := []string{look.Muted.Render(fmt.Sprintf(row, "rating", "games", "positions", "error, points", "Brier score", "log loss"))}
	bands := c.Bands
	if len(bands) > 1 {
		bands = append(bands, calibrate.BandReport{Name: "all", Current: c.Current, Refitted: c.Refitted})
	}
	for _, b := range bands {
		change := func(format string, current, refitted float64) string {
			if b.Refitted.Games == 0 {
				return fmt.Sprintf(format, current)
			}
			return fmt.Sprintf(format+" %s "+format, current, look.Arrow, refitted)
		}
		rows = append(rows, fmt.Sprintf(row, b.Name, fmt.Sprint(b.Current.Games), fmt.Sprint(b.Current.Positions),
			change("%4.1f", b.Current.Error, b.Refitted.Error), change("%.4f", b.Current.Brier, b.Refitted.Brier),
			change("%.4f", b.Current.LogLoss, b.Refitted.LogLoss)))
	}
	return strings.Join(append(rows, look.Muted.Render("In a hundred games, luck alone makes an error of several points.")), "\n")
}

func (c calibration) driftSentence() string {
	direction, meaning := "more", "That is within luck."
	if c.drift.Value < 0 {
		direction = "less"
	}
	if c.drift.Clear() {
		meaning = "That is more than luck."
	}
	return fmt.Sprintf("Drift: in your last %d games, the side that was ahead scored %.1f points %s than forecast, give or take %.1f. %s",
		c.drift.Games, math.Abs(100*c.drift.Value), direction, 100*c.drift.Margin(), meaning)
}

func (c calibration) decision() string {
	current := "the built-in curve"
	if c.before != nil {
		current = fmt.Sprintf("the curve fitted to %s on %s", c.before.Source, c.before.Adopted.Format(time.DateOnly))
	}
	switch {
	case c.Refitted.Games == 0:
		return fmt.Sprintf("A refit needs %d games with a result, so %s stays.", calibrate.LeastGames, current)
	case c.adopted:
		return "The refit did better on held-out games than " + current + ", and is now in use. `kibitz calibrate --reset` undoes that."
	case c.Better():
		return "The refit did better on held-out games than " + current + ". Without --dry-run it would be adopted."
	default:
		return "The refit did not do clearly better on held-out games, so " + current + " stays."
	}
}
