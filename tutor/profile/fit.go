package profile

import (
	"fmt"
	"hash/fnv"

	"kibitz/analysis/blindspot"
	"kibitz/store"
	"kibitz/tutor/signature"
)

// fitBasis changes whenever a fit could. It is 0 with no mistakes, as in a fit that was never made.
func (p Profile) fitBasis() uint64 {
	hash, empty := fnv.New64a(), true
	for _, g := range p.Games {
		for _, e := range g.Events {
			fmt.Fprintln(hash, signature.Version(), g.ID, e.Index, e.Description)
			empty = false
		}
	}
	if empty {
		return 0
	}
	return hash.Sum64()
}

// refit clusters the profile's mistakes.
func (p Profile) refit() store.Fit {
	var events []blindspot.Event
	for _, g := range p.Games {
		events = append(events, g.Events...)
	}
	fit := store.Fit{Basis: p.fitBasis()}
	for _, pattern := range blindspot.Find(events).Patterns {
		fit.Keys = append(fit.Keys, pattern.Key())
	}
	return fit
}

// patternsOf returns a stored fit's patterns, or the plain causes if there is none.
func patternsOf(fit store.Fit) (patterns []blindspot.Pattern) {
	for _, key := range fit.Keys {
		if pattern, ok := blindspot.ParsePattern(key); ok {
			patterns = append(patterns, pattern)
		}
	}
	if patterns == nil {
		return blindspot.Find(nil).Patterns
	}
	return patterns
}
