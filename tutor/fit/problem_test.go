package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"kibitz/analysis/peer"
	"kibitz/analysis/review"
)

func TestNewValuesAreWrittenUnlessTheyDoWorse(t *testing.T) {
	embedded := peer.FittedPaceExponent
	fitted := embedded + 1
	for heldOut, want := range map[float64]float64{fitted: fitted, embedded: embedded} {
		value, folder := embedded, t.TempDir()
		j := &job{name: "pace_exponent", out: io.Discard, searcher: &searcher{name: "Toy"}, trials: map[string]*trial{}}
		err := solve(j, problem[float64]{
			values: &value, sample: split[float64]{[]float64{fitted}, []float64{heldOut}},
			fit: func(sample []float64) error {
				value = sample[0]
				return nil
			},
			cost: func(sample []float64) float64 { return math.Abs(value - sample[0]) },
		})
		if err := errors.Join(err, writeAssets(folder, j.trials, map[string][]byte{})); err != nil {
			t.Fatal(err)
		}
		e, kept := readEntries(t, folder)[j.name], want == embedded
		if value != want || string(e.Values) != fmt.Sprint(want) {
			t.Errorf("%v is in use and %s written, want %v", value, e.Values, want)
		}
		if strings.Contains(e.FittedOn, "Toy") == kept || (e.LastRun.KeptEmbedded != "") != kept || (e.LastRun.Values != nil) != kept {
			t.Errorf("%v was fitted on %q, after %+v", want, e.FittedOn, e.LastRun)
		}
	}
}

func TestReviewsThatCostMoreOrErrMoreAreObjectedTo(t *testing.T) {
	embedded := []grade{{12, 1, 1000}, {12, 1, 1000}}
	for want, inUse := range map[string][]grade{
		"":                                     {{12, 2, 1500}, {12, 0, 800}}, // within the noise
		"quick reviews would spend -10% nodes": {{12, 0, 900}, {12, 0, 900}},
		"reviews would get more verdicts wrong, by 1": {{12, 2, 1000}, {12, 1, 1000}},
	} {
		if got := (reviewComparison{{review.Quick, embedded, inUse}}).objection(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
