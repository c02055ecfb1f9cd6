package hdbscan

import (
	"cmp"
	"math"
	"slices"
)

// link joins two points at their mutual reachability distance.
type link struct {
	from, to int
	distance float64
}

// node is one point, or two nodes that merge at a distance.
type node struct {
	halves   [2]*node
	distance float64
	size     int
	point    int
}

// spanningTree returns the minimum spanning tree under mutual reachability, by Prim's method.
func spanningTree(points [][]float64, minSamples int) []link {
	core := make([]float64, len(points))
	for i := range points {
		core[i] = coreDistance(points, i, minSamples)
	}
	// links[:done] are in the tree; each of the rest is the shortest known way to its point.
	links := make([]link, len(points)-1)
	for i := range links {
		links[i] = link{to: i + 1, distance: math.Inf(1)}
	}
	newest := 0
	for done := range links {
		shortest := done
		for i := done; i < len(links); i++ {
			l := &links[i]
			if d := max(distance(points[newest], points[l.to]), core[newest], core[l.to]); d < l.distance {
				l.from, l.distance = newest, d
			}
			if s := links[shortest]; l.distance < s.distance || l.distance == s.distance && l.to < s.to {
				shortest = i
			}
		}
		links[done], links[shortest] = links[shortest], links[done]
		newest = links[done].to
	}
	return links
}

// coreDistance returns the radius around a point that holds so many points.
func coreDistance(points [][]float64, of, count int) float64 {
	nearest := make([]float64, 0, count+1)
	for _, p := range points {
		if d := distance(points[of], p); len(nearest) < count || d < nearest[count-1] {
			at, _ := slices.BinarySearch(nearest, d)
			nearest = slices.Insert(nearest, at, d)
			nearest = nearest[:min(len(nearest), count)]
		}
	}
	return nearest[len(nearest)-1]
}

// distance is Euclidean. gonum's guards against overflow, and takes five times as long.
func distance(p, q []float64) float64 {
	var sum float64
	for i, x := range p {
		sum += (x - q[i]) * (x - q[i])
	}
	return math.Sqrt(sum)
}

// linkage merges the points along a spanning tree's links, the shortest first, and returns the root.
func linkage(points int, links []link) *node {
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.distance, b.distance) })
	leader := make([]int, points)
	tops := make([]*node, points) // by leader
	for i := range leader {
		leader[i], tops[i] = i, &node{size: 1, point: i}
	}
	find := func(i int) int {
		for leader[i] != i {
			leader[i] = leader[leader[i]]
			i = leader[i]
		}
		return i
	}
	for _, l := range links {
		a, b := find(l.from), find(l.to)
		tops[a] = &node{halves: [2]*node{tops[a], tops[b]}, distance: l.distance, size: tops[a].size + tops[b].size}
		leader[b] = a
	}
	return tops[find(0)]
}
