package chart

import (
	"math"
	"strconv"
)

// Axis is one dimension of a Plot. The zero Axis fits the data and labels it with plain numbers.
type Axis struct {
	Range
	Format func(float64) string // writes a label; "" leaves its tick out
	Hidden bool                 // no line and no labels
}

// Percent writes a share from 0 to 1 as a whole percentage.
func Percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 0, 64) + "%" }

func (a Axis) label(v float64) string {
	if a.Format != nil {
		return a.Format(v)
	}
	return strconv.FormatFloat(v, 'g', 6, 64)
}

// ticks returns the round values in the range, at a spacing that gives no more than most intervals.
func (r Range) ticks(most int) []float64 {
	least := (r.Max - r.Min) / float64(max(most, 1))
	if !known(least) || least <= 0 {
		return nil
	}
	const slack = 1e-9 // for the rounding of decimal fractions
	power := math.Pow(10, math.Floor(math.Log10(least)))
	var step float64
	for _, round := range []float64{1, 2, 5, 10} {
		step = round * power
		if step >= least*(1-slack) {
			break
		}
	}
	var ticks []float64
	first := math.Ceil(r.Min/step - slack)
	for i := range max(most, 1) + 1 {
		if v := (first + float64(i)) * step; v <= r.Max+step*slack {
			ticks = append(ticks, v)
		}
	}
	return ticks
}
