package human

import (
	"encoding/binary"
	"fmt"
	"math"

	"gonum.org/v1/gonum/blas/blas32"

	"kibitz/assets"
)

// The sizes of foresight's layers.
const (
	gatedUnits     = 128
	comparingUnits = 32
)

// foresight corrects the embedded network, which looks only at the position, for what people see a move or two ahead.
// It is a small network of its own, which adds to the log odds of each likely move. One layer describes a move from its
// [Signs], and a second sets that beside the mean of all the moves. assets/recipe/foresight.py trains it, and writes
// these fields in this order.
type foresight struct {
	Network     [12]byte // the ID of the one that it was trained for
	Gate, Value [gatedUnits]Signs
	GateBias    description
	ValueBias   description
	Own, Rivals [comparingUnits]description
	Bias, Out   [comparingUnits]float32
	Direct      description
}

// description is the first layer's output.
type description [gatedUnits]float32

func embeddedForesight() *foresight {
	f := new(foresight)
	if n, err := binary.Decode(assets.Foresight, binary.LittleEndian, f); n != len(assets.Foresight) {
		panic(fmt.Sprintf("human: the embedded foresight does not fit: %v", err)) // a broken build, which every test would show
	}
	return f
}

// correct shifts a network's own odds by the signs of their first moves, and sorts them again.
func (f *foresight) correct(w *workspace, odds Odds) {
	described, mean := w.described[:len(w.signs)], &w.described[MostForeseen]
	clear(mean[:])
	for i := range described {
		signs := w.signs[i][:]
		for k := range gatedUnits {
			described[i][k] = 0
			if gate := f.GateBias[k] + dot(f.Gate[k][:], signs); gate > 0 {
				described[i][k] = gate * (f.ValueBias[k] + dot(f.Value[k][:], signs))
				mean[k] += float32(odds[i].Probability) * described[i][k]
			}
		}
	}
	bias := f.Bias
	for k := range bias {
		bias[k] += dot(f.Rivals[k][:], mean[:])
	}
	for i := range described {
		shift := dot(f.Direct[:], described[i][:])
		for k := range bias {
			shift += f.Out[k] * max(bias[k]+dot(f.Own[k][:], described[i][:]), 0)
		}
		odds[i].Probability *= math.Exp(float64(shift))
	}
	total := odds.Total()
	for i := range odds {
		odds[i].Probability /= total
	}
	odds.Sort()
}

func dot(a, b []float32) float32 { return blas32.Implementation().Sdot(len(a), a, 1, b, 1) }
