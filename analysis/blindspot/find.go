package blindspot

import (
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/hdbscan"
	"kibitz/analysis/umap"
)

// Fit is the patterns that some events fall into. Every explained mistake, seen or not, matches
// exactly one of them.
type Fit struct {
	Patterns []Pattern
	// Clusters has each event's. It is nil if there are too few events to cluster, and the patterns are then the causes.
	Clusters []int
}

// The settings of the fit; docs/internals/blindspots.md gives the study behind them.
const (
	// FewestEvents is how many events it takes to cluster: about twenty games' worth.
	FewestEvents = 50
	// LargestShare is the most of the events that one pattern should hold.
	LargestShare = 0.25

	smallestCluster = 5    // events
	smallestPart    = 8    // events on each side of a cause that is divided
	smallestShare   = 0.03 // of all events, for the same
	shared          = 0.8  // of a cluster's members, for something to be what they share
	mostConditions  = 2    // more do not make a name that a student can keep in mind
)

var layout = umap.Options{Neighbours: 10, Dimensions: 2, Epochs: 100, Seed: 1}

// Find clusters events by what went wrong, and describes each cluster by what its members share. A cause
// that fills a cluster stands apart from its family, and a trait that marks a cluster off from the rest
// of its cause divides that cause. The same events in the same order give the same fit.
func Find(events []Event) Fit { return FindBy(events, Features()) }

// FindBy is Find with other features.
func FindBy(events []Event, by []Feature) (fit Fit) {
	if len(events) < FewestEvents {
		for _, k := range causes {
			fit.Patterns = append(fit.Patterns, ofCause(k))
		}
		return fit
	}
	fit.Clusters = hdbscan.Cluster(umap.Embed(standardised(events, by), layout), hdbscan.Options{
		MinSize:    max(smallestCluster, len(events)/100),
		MaxSize:    int(LargestShare * float64(len(events))),
		MinSamples: smallestCluster,
	})
	fit.Patterns = describe(events, fit.Clusters)
	return fit
}

// group is some of the events.
type group []Description

func (g group) count(p Pattern) (n int) {
	for _, d := range g {
		if p.Matches(d) {
			n++
		}
	}
	return n
}

// grouping is the events with their clusters.
type grouping struct {
	all      group
	clusters []group
}

// describe returns the patterns that clusters of events amount to.
func describe(events []Event, labels []int) (patterns []Pattern) {
	g := grouping{clusters: make([]group, slices.Max(labels)+1)}
	for i, e := range events {
		g.all = append(g.all, e.Description)
		if labels[i] != hdbscan.Noise {
			g.clusters[labels[i]] = append(g.clusters[labels[i]], e.Description)
		}
	}
	for _, k := range causes {
		family := Pattern{Family: FamilyOf(k), Causes: families[FamilyOf(k)]}
		switch {
		case family.Family == "" || !g.holdsTogether(family):
			patterns = append(patterns, g.divided(ofCause(k))...)
		case k == family.Causes[0]:
			patterns = append(patterns, family)
		}
	}
	return patterns
}

// holdsTogether reports whether several of a family's causes occur, and none fills a cluster.
func (g grouping) holdsTogether(family Pattern) bool {
	total := g.all.count(family)
	return !g.tooLarge(total) && !slices.ContainsFunc(family.Causes, func(k cause.Key) bool {
		return g.all.count(ofCause(k)) == total || g.fillsCluster(ofCause(k))
	})
}

func (g grouping) tooLarge(count int) bool { return float64(count) > LargestShare*float64(len(g.all)) }

// fillsCluster reports whether the members of some cluster share a pattern.
func (g grouping) fillsCluster(p Pattern) bool {
	return slices.ContainsFunc(g.clusters, func(c group) bool { return float64(c.count(p)) >= shared*float64(len(c)) })
}

// divided returns a pattern whole, or in the parts that its clusters call for. One that is too large is
// divided even if they do not. Of several traits that would do, the one that divides most evenly does.
func (g grouping) divided(p Pattern) []Pattern {
	total := g.all.count(p)
	smallest := max(smallestPart, int(smallestShare*float64(len(g.all))))
	if g.tooLarge(total) {
		smallest = 1
	} else if len(p.Conditions) > 0 {
		return []Pattern{p}
	}
	var (
		best     *Trait
		evenness [2]int // the smaller part, and then the part that has the trait
	)
	for _, t := range traits {
		with := p.narrowed(Condition{Trait: t})
		count := g.all.count(with)
		parts := [2]int{min(count, total-count), count}
		if parts[0] >= smallest && slices.Compare(parts[:], evenness[:]) > 0 && (g.tooLarge(total) || g.standsApart(with, p)) {
			best, evenness = &t, parts
		}
	}
	if best == nil || len(p.Conditions) == mostConditions {
		return []Pattern{p}
	}
	return slices.Concat(g.divided(p.narrowed(Condition{*best, false})), g.divided(p.narrowed(Condition{*best, true})))
}

// standsApart reports whether nearly all of a part's events are in clusters that hold little else of the whole.
func (g grouping) standsApart(part, whole Pattern) bool {
	apart := 0
	for _, c := range g.clusters {
		if n := c.count(part); float64(n) >= shared*float64(c.count(whole)) {
			apart += n
		}
	}
	return float64(apart) >= shared*float64(g.all.count(part))
}
