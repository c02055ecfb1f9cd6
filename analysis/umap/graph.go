package umap

import (
	"cmp"
	"math"
	"slices"
)

// edge says how surely two points are neighbours, from 0 to 1.
type edge struct {
	from, to int
	weight   float64
}

type neighbour struct {
	index    int
	distance float64
}

// These are umap-learn's limits on the search for a neighbourhood's width.
const (
	widthSteps     = 64
	widthTolerance = 1e-5
	leastWidth     = 1e-3 // as a share of the mean distance to the neighbours
)

// fuzzyGraph returns the edges between neighbours, each in both directions, in order.
func fuzzyGraph(points [][]float64, size int) []edge {
	size = min(size, len(points))
	weights := make(map[[2]int]float64, 2*size*len(points))
	for i := range points {
		near := nearest(points, i, size-1)
		for k, w := range memberships(near) {
			j := near[k].index
			other := weights[[2]int{i, j}]
			either := w + other - w*other
			weights[[2]int{i, j}], weights[[2]int{j, i}] = either, either
		}
	}
	edges := make([]edge, 0, len(weights))
	for ends, w := range weights {
		edges = append(edges, edge{ends[0], ends[1], w})
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Or(a.from-b.from, a.to-b.to) })
	return edges
}

// nearest returns so many of the other points, the nearest first. Ties go to the points that follow
// this one, so that a crowd of equal points forms a ring and not a star.
func nearest(points [][]float64, of, count int) []neighbour {
	near := make([]neighbour, 0, count+1)
	for step := 1; step < len(points) && count > 0; step++ {
		j := (of + step) % len(points)
		d2 := squaredDistance(points[of], points[j])
		at := len(near)
		for at > 0 && near[at-1].distance > d2 {
			at--
		}
		if at < count {
			near = slices.Insert(near, at, neighbour{j, d2})
			near = near[:min(len(near), count)]
		}
	}
	for i := range near {
		near[i].distance = math.Sqrt(near[i].distance)
	}
	return near
}

// memberships returns how surely each neighbour belongs: 1 for the nearest that is not the same point,
// and falling at the rate that makes them add up to log2 of the neighbourhood's size.
func memberships(near []neighbour) []float64 {
	size := float64(len(near) + 1)
	var closest, mean float64
	for _, n := range near {
		if closest == 0 {
			closest = n.distance
		}
		mean += n.distance / size
	}
	weights := make([]float64, len(near))
	weigh := func(width float64) (sum float64) {
		for i, n := range near {
			weights[i] = math.Exp(-max(n.distance-closest, 0) / width)
			sum += weights[i]
		}
		return sum
	}
	low, high, width := 0.0, math.Inf(1), 1.0
	for range widthSteps {
		excess := weigh(width) - math.Log2(size)
		if math.Abs(excess) < widthTolerance {
			break
		}
		if excess > 0 {
			high = width
		} else {
			low = width
		}
		width = min((low+high)/2, 2*width)
	}
	weigh(max(width, leastWidth*mean))
	return weights
}
