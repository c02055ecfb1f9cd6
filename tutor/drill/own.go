package drill

import (
	"cmp"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/profile"
)

// ownKind is a position in which the student went wrong.
var ownKind = kind{
	name:     ownName,
	draw:     drawOwn,
	weight:   func(profile.Blindspot) float64 { return 1 },
	comeback: always,
	debrief:  func(a Attempt) string { return a.mistake("In the game you played ") },
}

const (
	ownName = "own"
	// longestOwnLine, in plies, is as far as the engine's line from a review is trusted.
	longestOwnLine = 5
)

// drawOwn takes the most instructive mistake: the one that cost most, and that peers would most have avoided.
func drawOwn(d *dealer, b profile.Blindspot) (store.Card, bool) {
	events := slices.SortedStableFunc(slices.Values(b.Events), func(x, y profile.Event) int {
		return cmp.Compare(y.Loss*y.Findability, x.Loss*x.Findability)
	})
	for _, e := range events {
		p, err := e.Position()
		if err != nil || e.Findability < review.LeastFindable || len(e.Best.Moves) == 0 || d.seen[positionID(ownName, p)] {
			continue
		}
		c := store.Card{
			ID: positionID(ownName, p), Source: fromGame, FEN: e.From, Best: e.Best, Plies: 1, Accepted: e.Sound, Mistake: e.Played,
			Game: &store.CardGame{ID: e.Game, Index: e.Index, Opponent: e.Opponent, Time: e.Time},
		}
		if !e.LeadIn.IsZero() {
			c.Lead = []rules.Move{e.LeadIn}
		}
		// The only way to win something is played through to its point; anything else is one decision.
		if point := cause.Purpose(p, e.Best); point.Theme == cause.Mate || point.Haul.Net > 0 && len(e.Sound) == 1 {
			if plies := (point.Line.Len() - 1) | 1; plies <= longestOwnLine {
				c.Plies = max(plies, 1)
			}
		}
		return c, true
	}
	return store.Card{}, false
}
