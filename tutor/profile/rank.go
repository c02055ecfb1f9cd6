package profile

import (
	"cmp"
	"slices"
)

// rank sorts blindspots, the most urgent first. One in which the student is clearly better than their peers
// keeps only its ratio of misses to theirs, of at most the greatest urgency among the others.
func rank(all []Blindspot) {
	var lead float64
	for _, b := range all {
		if !b.BetterThanPeers() {
			lead = max(lead, b.Urgency)
		}
	}
	for i := range all {
		if b := &all[i]; b.BetterThanPeers() {
			b.Urgency = min(b.Urgency, cmp.Or(lead, 1)) * float64(b.Misses) / b.Peers
		}
	}
	slices.SortFunc(all, func(a, b Blindspot) int { return cmp.Or(cmp.Compare(b.Urgency, a.Urgency), cmp.Compare(a.Key, b.Key)) })
}

// A blindspot that has shown only once or twice is rare, unless it is among the first few. Both are by eye.
const mostRare, alwaysListed = 2, 5

// Fold returns the blindspots that deserve a row each, which include the one with a key, and the rare rest.
// Both are in order of urgency. The rest is never a single one, which might as well have its row.
func (p Profile) Fold(key string) (listed, rare []Blindspot) {
	for i, b := range p.Blindspots {
		if i >= alwaysListed && b.Total() <= mostRare && b.Key != key {
			rare = append(rare, b)
		} else {
			listed = append(listed, b)
		}
	}
	if len(rare) == 1 {
		return p.Blindspots, nil
	}
	return listed, rare
}
