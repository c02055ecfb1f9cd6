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
