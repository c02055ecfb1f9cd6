package profile

import (
	"kibitz/analysis/blindspot"
	"kibitz/analysis/pace"
	"kibitz/store"
	"kibitz/tutor/library"
)

// observations is what each game shows about the student.
var observations = library.NewView(store.Observations, func(s library.Source) store.Observation {
	moves := s.Library.WithRawOdds(s.Review, s.Side)
	seen := store.Observation{Observation: blindspot.Observe(moves, s.Side, s.Survey.Options), Clock: pace.Of(s.Game.Score, moves)}
	seen.Untested = s.Complete() && !s.AreMistakesTested()
	if !s.Survey.Done {
		seen.Risks = nil // those of half a game would flatter the peers
	}
	return seen
})
