package blindspot

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// feature is one aspect of the events, as columns of numbers with a row for each event.
type feature struct {
	weight  float64 // its spread among the events, against the other features'
	columns func([]Event) [][]float64
}

// features are those that the study in docs/blindspots.md keeps. The cause outweighs the rest together,
// so that they divide a cause before they join two.
var features = []feature{
	{3, categories(func(e Event) string { return string(e.Cause) })},
	{1, categories(func(e Event) Family { return FamilyOf(e.Cause) })},
	{1, categories(func(e Event) bool { return e.Missed })},
	{1, categories(func(e Event) int { return int(e.Actor) })},
	{1, categories(func(e Event) int { return int(e.Victim) })},
}

// categories gives each value of an attribute a column of zeros and ones.
func categories[T comparable](attribute func(Event) T) func([]Event) [][]float64 {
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
func standardised(events []Event, by []feature) [][]float64 {
	points := make([][]float64, len(events))
	for _, f := range by {
		columns := f.columns(events)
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
				points[i] = append(points[i], f.weight*(x-mean)/math.Sqrt(variance))
			}
		}
	}
	return points
}
