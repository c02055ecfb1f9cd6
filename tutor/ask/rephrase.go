package ask

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"kibitz/analysis/review"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/library"
	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/profile"
	"kibitz/tutor/query"
	"kibitz/tutor/retry"
)

// How many of a game's mistakes, and of the blindspots, a language model is asked about.
const (
	rephrased = 3
	renamed   = 5
)

// Rephrase has the language model add a word of its own to the coach's remarks on the most instructive mistakes of a
// complete review, one at a time. After each that the gate accepts it reports all so far, by the index of the move; it
// returns them too. It stops at a provider's failure, and does nothing if no model is on.
func (c *Coach) Rephrase(ctx context.Context, r library.Review, report func(map[int]string)) (map[int]string, error) {
	moments := review.CriticalMoments(r.Moves, retry.Sides(r.Game)...)
	return generateEach(ctx, c, rephrasing, moments[:min(rephrased, len(moments))], report, func(i int) (llm.Task, string) {
		remark, sheet, idea := c.Library.Audience(r.Game).OnMove(r.Moves, i), new(gate.Sheet), ""
		if l, found := lesson.ForCause(remark.Cause); found {
			idea = query.Gist(l)
		}
		data := gate.Datum("the lesson on such mistakes", idea) + gate.Datum("the student's note on the move", r.Game.Notes[i])
		return llm.Task{Read: sheet.Read, Message: gate.Message(c.student(), sheet.Add(cmp.Or(remark.Text, "This move is a mistake.")), data,
			"The student has read these sentences on a mistake of theirs. Cite them all, and add the idea or the habit that would have helped.")}, ""
	})
}

// Rename is [Rephrase] for the names of the most urgent blindspots, by their keys. A name is kept for good,
// however the counts change.
func (c *Coach) Rename(ctx context.Context, p profile.Profile, report func(map[string]string)) (map[string]string, error) {
	var keys []string
	for _, b := range p.Blindspots[:min(renamed, len(p.Blindspots))] {
		keys = append(keys, b.Key)
	}
	return generateEach(ctx, c, naming, keys, report, func(key string) (llm.Task, string) {
		b, _ := p.Find(key)
		read := func(reply string) ([]gate.Passage, error) {
			name, err := gate.ReadName(reply, b.Name)
			return []gate.Passage{{Text: name, Own: true}}, err
		}
		return llm.Task{Read: read, Message: gate.Message(c.student(), "", gate.Datum("weakness", b.Name)+gate.Datum("advice", b.Advice),
			"Name this weakness of the student's in two to six words, which may include those of its present name. Reply with the name alone.")}, key
	})
}

// generateEach gets the model's own words for each key in turn, from its task and subject, as [Rephrase] describes.
func generateEach[K comparable](ctx context.Context, c *Coach, purpose string, keys []K, report func(map[K]string), about func(K) (llm.Task, string)) (map[K]string, error) {
	texts := map[K]string{}
	if !c.ModelOn() {
		return texts, nil
	}
	for _, key := range keys {
		task, subject := about(key)
		made, err := c.generate(ctx, purpose, subject, func() string { return "" }, task)
		if err != nil && !rejected(err) {
			return texts, err
		}
		for _, p := range slices.DeleteFunc(made.passages, func(p gate.Passage) bool { return !p.Own }) {
			texts[key] = coach.Joined(" ", texts[key], p.Text)
			report(maps.Clone(texts))
		}
	}
	return texts, nil
}
