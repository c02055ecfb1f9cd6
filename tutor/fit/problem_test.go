package main

import (
	"fmt"
	"io"
	"math"
	"testing"

	"kibitz/analysis/review"
)

func TestNewValuesAreAdoptedUnlessTheyDoWorseOrAreVetoed(t *testing.T) {
	const embedded, fitted = 1, 2
	for _, c := range []struct {
		name, veto    string
		heldOut, want float64
	}{
		{"better", "", 3, fitted},
		{"as good", "", 1.5, fitted},
		{"worse", "", 0, embedded},
		{"vetoed", "too dear", 3, embedded},
	} {
		value := float64(embedded)
		j := &job{name: "x", out: io.Discard, searcher: &searcher{}}
		j.results.entries = map[string]entry{"x": {Values: fmt.Append(nil, embedded), FittedOn: "before"}}
		err := solve(j, problem[float64]{
			values: &value, sample: split[float64]{[]float64{fitted}, []float64{c.heldOut}},
			fit: func(sample []float64) error {
				value = sample[0]
				return nil
			},
			cost: func(sample []float64) float64 { return math.Abs(value - sample[0]) },
			veto: func() (string, error) { return c.veto, nil },
		})
		e, kept := j.results.entries["x"], c.want == embedded
		if err != nil || value != c.want || string(e.Values) != fmt.Sprint(c.want) {
			t.Errorf("%s: %v is in use and %s recorded: %v", c.name, value, e.Values, err)
		}
		if (e.FittedOn == "before") != kept || (e.LastRun.KeptEmbedded != "") != kept || (e.LastRun.Rejected != nil) != kept {
			t.Errorf("%s: fitted on %q, after %+v", c.name, e.FittedOn, e.LastRun)
		}
	}
}

func TestReviewsThatCostMoreOrErrMoreAreObjectedTo(t *testing.T) {
	embedded := []grade{{12, 1, 1000}, {12, 1, 1000}}
	for want, inUse := range map[string][]grade{
		"":                                     {{12, 2, 1500}, {12, 0, 800}}, // within the noise
		"quick reviews would spend -10% nodes": {{12, 0, 900}, {12, 0, 900}},
		"reviews would get 1 more verdicts wrong": {{12, 2, 1000}, {12, 1, 1000}},
	} {
		if got := (reviewComparison{{review.Quick, embedded, inUse}}).objection(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
