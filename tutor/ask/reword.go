package ask

import (
	"context"
	"errors"

	"kibitz/analysis/review"
	"kibitz/tutor/lesson"
	"kibitz/tutor/library"
	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/profile"
	"kibitz/tutor/retry"
)

// Rewordable reports whether the answer rests on facts that a language model could be given.
func (a Answer) Rewordable() bool { return a.facts.Task != "" }

// Reword returns an answer in a language model's words, if one is on and the gate accepts them. Otherwise it
// returns the answer as it was, and an error if a model failed or was rejected.
func (c *Coach) Reword(ctx context.Context, a Answer) (Answer, error) {
	if !a.Rewordable() {
		return a, nil
	}
	g, err := c.generate(ctx, a.facts, "")
	if g.Text != "" {
		a.Text, a.Model = g.Text, g.Model
	}
	if errors.Is(err, llm.ErrOff) {
		return a, nil
	}
	return a, err
}

// How many of a game's mistakes, and of the blindspots, a language model is asked about.
const (
	rephrased = 3
	renamed   = 5
)

// Rephrase has the language model explain the most instructive mistakes of a complete review, one at a time.
// After each that the gate accepts it reports all so far, by the index of the move; it returns them too. It
// stops at a provider's failure, and does nothing if no model is on.
func (c *Coach) Rephrase(ctx context.Context, r library.Review, report func(map[int]string)) (map[int]string, error) {
	moments := review.CriticalMoments(r.Moves, retry.Sides(r.Game)...)
	return generateEach(ctx, c, moments[:min(rephrased, len(moments))], report, func(i int) (gate.Facts, string) {
		remark, facts := c.Library.Audience(r.Game).OnMove(r.Moves, i), gate.OfMove(r.Moves[i], gate.Played)
		l, _ := lesson.ForCause(remark.Cause)
		facts.Text, facts.Lessons = remark.Text, passages(l)
		facts.Quotes = []gate.Passage{{Title: "the student's note on the move", Text: r.Game.Notes[i]}}
		return facts, ""
	})
}

// Rename is [Rephrase] for the names of the most urgent blindspots, by their keys. A name is kept for good,
// however the counts change.
func (c *Coach) Rename(ctx context.Context, p profile.Profile, report func(map[string]string)) (map[string]string, error) {
	var keys []string
	for _, b := range p.Blindspots[:min(renamed, len(p.Blindspots))] {
		keys = append(keys, b.Key)
	}
	return generateEach(ctx, c, keys, report, func(key string) (gate.Facts, string) {
		b, _ := p.Find(key)
		return blindspotFacts(b), key
	})
}
