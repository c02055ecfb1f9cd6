// Package umap lays points out in a few dimensions so that neighbours stay neighbours (McInnes, Healy
// and Melville, 2018).
//
// It follows umap-learn with Euclidean distance, init="pca" and min_dist=0, the setting for
// clustering. Neighbours are found exactly, so time grows with the square of the number of points.
package umap

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// Options shape a layout. Every count must be positive.
type Options struct {
	Neighbours int // how many points, itself included, make a point's neighbourhood
	Dimensions int
	Epochs     int
	Seed       uint64
}

// In the layout, points at a distance d are alike by 1 / (1 + curveA d^(2 curveB)). The figures are
// umap-learn's find_ab_params(spread=1, min_dist=0).
const (
	curveA = 1.932808
	curveB = 0.790495
)

// These are umap-learn's defaults.
const (
	negativeSamples = 5    // points pushed away for each neighbour pulled in
	longestStep     = 4    // in any one dimension
	softening       = 1e-3 // keeps the push between close points finite
	startWidth      = 10   // of the first layout, in every dimension
	startJitter     = 1e-4 // parts points that are the same
)

// Embed returns a place for each point. The points must be of one length. The same points, in the same
// order and with the same options, get the same places.
func Embed(points [][]float64, o Options) [][]float64 {
	if len(points) == 0 {
		return nil
	}
	random := rand.New(rand.NewPCG(o.Seed, 0))
	places := principal(points, o.Dimensions, random)
	edges := fuzzyGraph(points, o.Neighbours)
	for epoch := range o.Epochs {
		rate := 1 - float64(epoch)/float64(o.Epochs)
		for _, e := range edges {
			// An edge is used in the share of the epochs that its weight gives.
			if int(float64(epoch+1)*e.weight) == int(float64(epoch)*e.weight) {
				continue
			}
			pull(places[e.from], places[e.to], rate)
			for range negativeSamples {
				push(places[e.from], places[random.IntN(len(places))], rate)
			}
		}
	}
	return places
}

// pull moves two neighbours towards each other.
func pull(p, q []float64, rate float64) {
	d2 := squaredDistance(p, q)
	if d2 == 0 {
		return
	}
	unlike := unlikeness(d2)
	force := -2 * curveB * unlike / (d2 * (1 + unlike))
	for i := range p {
		step := rate * clip(force*(p[i]-q[i]))
		p[i] += step
		q[i] -= step
	}
}

// push moves p away from q.
func push(p, q []float64, rate float64) {
	d2 := squaredDistance(p, q)
	if d2 == 0 {
		return
	}
	force := 2 * curveB / ((softening + d2) * (1 + unlikeness(d2)))
	for i := range p {
		p[i] += rate * clip(force*(p[i]-q[i]))
	}
}

// unlikeness is the layout's curve at a squared distance. math.Pow takes twice as long.
func unlikeness(d2 float64) float64 { return curveA * math.Exp(curveB*math.Log(d2)) }

func clip(step float64) float64 { return min(max(step, -longestStep), longestStep) }

func squaredDistance(p, q []float64) float64 {
	var sum float64
	q = q[:len(p)]
	for i, x := range p {
		sum += (x - q[i]) * (x - q[i])
	}
	return sum
}

// principal returns the first layout: the points along their principal components.
func principal(points [][]float64, dimensions int, random *rand.Rand) [][]float64 {
	places := mat.NewDense(len(points), dimensions, nil)
	if len(points) > 1 && len(points[0]) > 0 {
		matrix := mat.NewDense(len(points), len(points[0]), nil)
		for i, p := range points {
			matrix.SetRow(i, p)
		}
		var (
			covariance mat.SymDense
			eigen      mat.EigenSym
			axes       mat.Dense
		)
		stat.CovarianceMatrix(&covariance, matrix, nil)
		if eigen.Factorize(&covariance, true) {
			eigen.VectorsTo(&axes)
			for d := range min(dimensions, len(points[0])) {
				var along mat.VecDense
				along.MulVec(matrix, axes.ColView(len(points[0])-1-d)) // the widest axis is last
				places.SetCol(d, stretch(along.RawVector().Data))
			}
		}
	}
	rows := make([][]float64, len(points))
	for i := range rows {
		rows[i] = places.RawRowView(i)
		for d := range rows[i] {
			rows[i][d] += startJitter * random.NormFloat64()
		}
	}
	return rows
}

// stretch makes values span 0 to startWidth, in place, unless they are all but equal.
func stretch(values []float64) []float64 {
	floats.AddConst(-floats.Min(values), values)
	if width := floats.Max(values); width > startJitter {
		floats.Scale(startWidth/width, values)
	}
	return values
}
