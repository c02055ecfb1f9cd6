package puzzle

import (
	"slices"
	"sync"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Trained returns the motifs that train against some cause of mistakes, by which puzzles are found.
// The slice is shared and must not be changed.
var Trained = sync.OnceValue(func() []motif.Kind {
	var kinds []motif.Kind
	for _, key := range cause.Keys() {
		kinds = append(kinds, key.Motifs()...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
})

// forMaterial are the motifs whose point is to win something, and which are an accident in a line that mates.
var forMaterial = []motif.Kind{motif.Fork, motif.Skewer, motif.TrappedPiece}

// describe returns the mistake that it would be to miss a solution, once for each trained motif in it,
// or once with no motif.
func describe(line motif.Line) []blindspot.Description {
	fact := cause.Fact{Theme: cause.Mate, Line: line}
	if !line.End().IsCheckmate() {
		var dearest rules.Kind
		for ply := 0; ply < line.Len(); ply += 2 {
			dearest = max(dearest, line.Step(ply).Taken().Kind())
		}
		fact.Theme, fact.Material = cause.Tactic, cause.MaterialSwing{Won: []rules.Kind{dearest}, Net: prize}
	}
	var all []blindspot.Description
	add := func(m motif.Motif) {
		fact.Motif = m
		all = append(all, blindspot.Describe(line[0], cause.Cause{Missed: fact, Omitted: true}))
	}
	for _, m := range line.Motifs() {
		if fact.Theme == cause.Mate && slices.Contains(forMaterial, m.Kind) {
			continue
		}
		if slices.Contains(Trained(), m.Kind) && !slices.ContainsFunc(all, func(d blindspot.Description) bool { return d.Motif == m.Kind }) {
			add(m)
		}
	}
	if all == nil {
		add(motif.Motif{Actor: line.Step(0).Mover()})
	}
	return all
}
