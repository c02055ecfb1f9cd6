// Package hdbscan finds clusters of any density, and leaves out the points that belong to none
// (Campello, Moulavi and Sander, 2013).
//
// It follows scikit-learn's HDBSCAN with Euclidean distance and selection by excess of mass. Time grows
// with the square of the number of points, and memory in step with it.
package hdbscan

import "math"

// Noise is the label of a point that is in no cluster.
const Noise = -1

// Options say what counts as a cluster.
type Options struct {
	MinSize    int // of a cluster; at least 2
	MaxSize    int // of a cluster; 0 is no limit
	MinSamples int // how many points, itself included, measure the density at a point; at least 1
}

// Cluster labels each point with its cluster, or Noise. Clusters are numbered from 0 in the order of
// their first points. The whole set never counts as one cluster.
func Cluster(points [][]float64, o Options) []int {
	labels := make([]int, len(points))
	if len(points) == 0 {
		return labels
	}
	c := condenser{minSize: o.MinSize, home: make([]*cluster, len(points))}
	root := &cluster{}
	c.descend(linkage(len(points), spanningTree(points, o.MinSamples)), root)
	for _, child := range root.children {
		child.choose(o.MaxSize)
	}
	numbers := map[*cluster]int{}
	for i, home := range c.home {
		labels[i] = Noise
		if chosen := home.outermostChosen(); chosen != nil {
			if _, ok := numbers[chosen]; !ok {
				numbers[chosen] = len(numbers)
			}
			labels[i] = numbers[chosen]
		}
	}
	return labels
}

// cluster is a set of points that holds together over a range of densities.
type cluster struct {
	parent    *cluster
	children  []*cluster
	size      int
	birth     float64 // the density at which it parts from its sibling
	stability float64 // the sum, over its points, of how much further they stay in it
	chosen    bool
}

// condenser turns a tree of merges into a tree of clusters, in which a small split is only points
// falling away.
type condenser struct {
	minSize int
	home    []*cluster // the last cluster that each point was in
}

// leastDistance keeps the density of equal points finite.
const leastDistance = 1e-12

func (c condenser) descend(n *node, in *cluster) {
	if n.size == 1 {
		c.home[n.point] = in
		return
	}
	density := 1 / math.Max(n.distance, leastDistance)
	splits := min(n.halves[0].size, n.halves[1].size) >= c.minSize
	for _, half := range n.halves {
		if !splits && half.size >= c.minSize {
			c.descend(half, in)
			continue
		}
		in.stability += (density - in.birth) * float64(half.size)
		if splits {
			child := &cluster{parent: in, size: half.size, birth: density}
			in.children = append(in.children, child)
			c.descend(half, child)
		} else {
			c.drop(half, in)
		}
	}
}

// drop records that the points under a node go no deeper than a cluster.
func (c condenser) drop(n *node, in *cluster) {
	if n.size == 1 {
		c.home[n.point] = in
		return
	}
	c.drop(n.halves[0], in)
	c.drop(n.halves[1], in)
}

// choose marks the cluster if it is more stable than the best choice among its descendants, and
// returns the stability of the better of the two.
func (c *cluster) choose(maxSize int) float64 {
	var below float64
	for _, child := range c.children {
		below += child.choose(maxSize)
	}
	if below > c.stability || maxSize > 0 && c.size > maxSize {
		return below
	}
	c.chosen = true
	return c.stability
}

func (c *cluster) outermostChosen() (found *cluster) {
	for ; c != nil; c = c.parent {
		if c.chosen {
			found = c
		}
	}
	return found
}
