package main

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"kibitz/engine/human"
)

// problem is a fit that is ready to be made, on a sample of some type.
type problem[T any] struct {
	values any    // points to the variable in use
	file   string // that holds the values, if not fitted.json

	sample split[T]
	unit   string   // what the sample is of, in the plural
	files  []string // that it came from

	fit     func([]T) error   // sets the values
	measure string            // names the cost
	cost    func([]T) float64 // of the values in use; NaN if they cannot be used
}

// solve makes a fit, and leaves its values in use unless they do worse than the embedded ones on the held-out part.
func solve[T any](j *job, p problem[T]) error {
	if err := p.sample.check(p.unit); err != nil {
		return err
	}
	embedded, err := json.Marshal(p.values)
	if err != nil {
		return err
	}
	before := p.cost(p.sample.heldOut)
	if err := p.fit(p.sample.fitting); err != nil {
		return err
	}
	after := p.cost(p.sample.heldOut)
	values, err := json.Marshal(p.values)
	if err != nil {
		return err
	}
	t := &trial{
		Values: values, file: p.file,
		FittedOn: fmt.Sprintf("%d %s from %s; %s, network %s",
			len(p.sample.fitting), p.unit, strings.Join(p.files, ", "), j.searcher.name, human.Embedded().ID()),
		HeldOut: len(p.sample.heldOut), Measure: p.measure, Embedded: fmt.Sprintf("%.5g", before), New: fmt.Sprintf("%.5g", after),
	}
	j.trials[j.name] = t
	if math.IsNaN(after) || after > before {
		t.KeptEmbedded = "the new values do worse"
		err = json.Unmarshal(embedded, p.values)
	}
	t.print(j.out, embedded)
	return err
}

// widestChange keeps a number that a sample says little about within so many times its guess.
const widestChange = 10

// minimise moves some numbers to where a cost is least, and rounds them. They start at a guess of the right
// size, and not at the embedded values, so that the same input always gives the same result.
func minimise(cost func() float64, numbers ...*float64) error {
	guess := make([]float64, len(numbers))
	for i, n := range numbers {
		guess[i] = *n
	}
	costAt := func(changes []float64) float64 {
		for i, n := range numbers {
			*n = guess[i] * (1 + changes[i])
		}
		if c := cost(); !math.IsNaN(c) && floats.Norm(changes, math.Inf(1)) <= widestChange {
			return c
		}
		return math.Inf(1)
	}
	settings := &optimize.Settings{Converger: &optimize.FunctionConverge{Relative: 1e-6, Iterations: 10 * len(numbers)}}
	unchanged, method := make([]float64, len(numbers)), &optimize.NelderMead{SimplexSize: 0.5}
	best, err := optimize.Minimize(optimize.Problem{Func: costAt}, unchanged, settings, method)
	if err != nil {
		return err
	}
	for i, n := range numbers {
		*n = rounded(guess[i] * (1 + best.X[i]))
	}
	return nil
}

// rounded returns a number to three figures, which is more than any sample here decides.
func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64) // it reads what it wrote
	return x
}

// meanOf returns the mean of a quantity over some items.
func meanOf[T any](items []T, quantity func(T) float64) (mean float64) {
	for _, item := range items {
		mean += quantity(item)
	}
	return mean / float64(len(items))
}
