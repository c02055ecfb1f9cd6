package blindspot

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
)

// Feature is one aspect of the events, as columns of numbers with a row for each event.
type Feature struct {
	Name    string
	Weight  float64 // its spread among the events, against the other features'
	Columns func([]Event) [][]float64
}

// Features returns those that the study in docs/internals/blindspots.md keeps. The cause outweighs the rest together,
// so that they divide a cause before they join two.
func Features() []Feature {
	return []Feature{
		{"cause", 3, Categories(func(e Event) cause.Key { return e.Cause })},
		{"family", 1, Categories(func(e Event) Family { return FamilyOf(e.Cause) })},
		{"actor", 1, Categories(func(e Event) rules.Kind { return e.Actor })},
		{"victim", 1, Categories(func(e Event) rules.Kind { return e.Victim })},
	}
}

// Categories gives each value of an attribute a column of zeros and ones.
func Categories[T comparable](attribute func(Event) T) func([]Event) [][]float64 {
	return func(events []Event) (columns [][]float64) {
		index := map[T]int{}
		for i, e := range events {
			value := attribute(e)
			if _, ok := index[value]; !ok {
				index[value] = len(columns)
				columns = append(columns, make([]float64, len(events)))
			}
			columns[index[value]][i] = 1
		}
		return columns
	}
}

// standardised returns a point for each event. A feature's columns are centred and scaled together: one
// by one, the rarest categories would outweigh all the others.
func standardised(events []Event, by []Feature) [][]float64 {
	points := make([][]float64, len(events))
	for _, f := range by {
		columns := f.Columns(events)
		var variance float64
		for _, column := range columns {
			variance += stat.PopVariance(column, nil)
		}
		if variance == 0 {
			continue
		}
		for _, column := range columns {
			mean := stat.Mean(column, nil)
			for i, x := range column {
				points[i] = append(points[i], f.Weight*(x-mean)/math.Sqrt(variance))
			}
		}
	}
	return points
}
