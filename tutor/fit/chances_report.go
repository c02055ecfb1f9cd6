package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"kibitz/analysis/chance"
)

// blindTo returns a logistic curve that knows only a part of the situation.
func blindTo(outcomes []chance.Outcome, hide func(*chance.Situation)) []chance.Forecast {
	hidden := slices.Clone(outcomes)
	for i := range hidden {
		hide(&hidden[i].In)
	}
	forecasts := chance.HeldOut(hidden, func(o []chance.Outcome) chance.Curve { return fitLogistic(o) })
	for i := range forecasts {
		forecasts[i].Outcome = outcomes[i]
	}
	return forecasts
}

// reportChances prints the tables of docs/internals/calibration.md, and returns the logistic curve's reliability. Every
// fitted curve is judged by cross-validation, on games that it did not see.
func reportChances(w io.Writer, outcomes []chance.Outcome) chance.Reliability {
	lichess := chance.Forecasts(chance.Lichess, outcomes)
	staircase := chance.HeldOut(outcomes, func(o []chance.Outcome) chance.Curve { return fitIsotonic(o) })
	logistic := blindTo(outcomes, func(*chance.Situation) {})

	fmt.Fprint(w, "| Curve | Brier | Log loss |")
	for _, band := range chance.Bands {
		fmt.Fprintf(w, " %s (%d) |", band.Name, len(band.Of(lichess)))
	}
	row := func(name string, forecasts []chance.Forecast) {
		all := chance.Assess(forecasts)
		fmt.Fprintf(w, "\n| %s | %.4f | %.4f |", name, all.Brier, all.LogLoss)
		for _, band := range chance.Bands {
			fmt.Fprintf(w, " %.1f |", chance.Assess(band.Of(forecasts)).Error)
		}
	}
	row("Lichess's", lichess)
	row("Isotonic, by band", staircase)
	row("Logistic: score", blindTo(outcomes, func(in *chance.Situation) { *in = chance.Situation{} }))
	row("and rating", blindTo(outcomes, func(in *chance.Situation) { in.Material, in.Ply = 0, 0 }))
	row("and material", blindTo(outcomes, func(in *chance.Situation) { in.Ply = math.MaxInt }))
	row("and move number", logistic)
	gain := chance.Gain(logistic, staircase)
	fmt.Fprintf(w, "\n\nLogistic gains %.4f ± %.4f in log loss on isotonic, in %d positions.\n\n", gain.Value, gain.Error, len(outcomes))

	fmt.Fprintln(w, "| Lead | Band | Positions | Scored | Logistic | Isotonic | Lichess's |")
	for _, lead := range []struct {
		name        string
		least, most int
	}{{"+5 to +8", 500, 799}, {"+8 or more", 800, decisive}, {"Mate", decisive + 1, math.MaxInt}} {
		for _, band := range chance.Bands {
			of := func(forecasts []chance.Forecast) chance.Bin { return leader(band.Of(forecasts), lead.least, lead.most) }
			ours := of(logistic)
			fmt.Fprintf(w, "| %s | %s | %d | %.1f | %.1f | %.1f | %.1f |\n", lead.name, band.Name, ours.Positions,
				100*ours.Points, 100*ours.Chance, 100*of(staircase).Chance, 100*of(lichess).Chance)
		}
	}
	fmt.Fprintln(w)
	return chance.Assess(logistic)
}

// decisive is above any score in centipawns, and below the worth of any mate.
const decisive = 50_000

// leader returns the mean forecast and result of the side that is ahead, where its lead is within a range.
func leader(forecasts []chance.Forecast, least, most int) (bin chance.Bin) {
	for _, f := range forecasts {
		if f.Score.Worth() < 0 {
			f.Score, f.Chance, f.Points = f.Score.Negated(), 1-f.Chance, 1-f.Points
		}
		if lead := f.Score.Worth(); lead >= least && lead <= most {
			bin = chance.Bin{Positions: bin.Positions + 1, Chance: bin.Chance + f.Chance, Points: bin.Points + f.Points}
		}
	}
	bin.Chance, bin.Points = bin.Chance/float64(bin.Positions), bin.Points/float64(bin.Positions)
	return bin
}
