package ask

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"kibitz/store"
	"kibitz/tutor/llm/gate"
)

// turn lets one generation run at a time, whichever screens want one.
var turn = make(chan struct{}, 1)

// generate returns the model's text on some facts: the stored one if there is one, and else a new one, which
// is stored and counted. It is stored under its subject, or with none under its prompt. What was rejected
// unasked is not paid for twice, and comes back with no text; a question may be put again.
func (c *Coach) generate(ctx context.Context, facts gate.Facts, subject string) (store.Generation, error) {
	client, err := c.Client()
	if err != nil {
		return store.Generation{}, err
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return store.Generation{}, ctx.Err()
	}
	config, _ := c.Config() // Client has checked it
	key := fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, config.Providers, facts.Task, cmp.Or(subject, facts.Prompt().User))))
	if known, err := store.Generations.Load(c.DB, key); err != nil || known.Task != "" {
		return known, err
	}
	made, failure := client.Generate(ctx, facts)
	if ctx.Err() != nil {
		return store.Generation{}, ctx.Err()
	}
	g := store.Generation{Task: string(facts.Task), Time: c.Now()}
	if failure == nil {
		g.System, g.User, g.Text, g.Model = made.Prompt.System, made.Prompt.User, made.Text, made.Provider.String()
	}
	return g, errors.Join(failure, c.DB.Update(func(tx *store.Tx) error {
		if failure == nil || rejected(failure) && facts.Task != gate.Answer {
			if err := store.Generations.Put(tx, key, g); err != nil {
				return err
			}
		}
		return count(tx, failure)
	}))
}

func rejected(err error) bool {
	_, is := errors.AsType[*gate.Rejection](err)
	return is
}

// count adds the outcome of one generation to the gate's record.
func count(tx *store.Tx, failure error) error {
	c, _, err := store.GateCounts.Get(tx, store.GateKey)
	if err != nil {
		return err
	}
	switch rejection, is := errors.AsType[*gate.Rejection](failure); {
	case failure == nil:
		c.Passed++
	case !is:
		c.Failed++
	case c.Rejected == nil:
		c.Rejected = map[string]int{string(rejection.Reason): 1}
	default:
		c.Rejected[string(rejection.Reason)]++
	}
	return store.GateCounts.Put(tx, store.GateKey, c)
}

// generateEach generates a text for each key in turn, from its facts and subject, as [Rephrase] describes.
func generateEach[K comparable](ctx context.Context, c *Coach, keys []K, report func(map[K]string), about func(K) (gate.Facts, string)) (map[K]string, error) {
	texts := map[K]string{}
	if !c.ModelOn() {
		return texts, nil
	}
	for _, key := range keys {
		facts, subject := about(key)
		g, err := c.generate(ctx, facts, subject)
		if err != nil && !rejected(err) {
			return texts, err
		}
		if g.Text != "" {
			texts[key] = g.Text
			report(maps.Clone(texts))
		}
	}
	return texts, nil
}

// Export writes every accepted generation as a line of JSON in the chat format that fine-tuning tools read,
// the oldest first, and returns how many there were.
func (c *Coach) Export(w io.Writer) (int, error) {
	type message struct {
		Role    string `json:"role"`
		Content string `json:"content"`
	}
	all, err := store.Generations.LoadAll(c.DB)
	if err != nil {
		return 0, err
	}
	all = slices.DeleteFunc(all, func(g store.Generation) bool { return g.Text == "" })
	slices.SortStableFunc(all, func(a, b store.Generation) int { return a.Time.Compare(b.Time) })
	for i, g := range all {
		pair := map[string][]message{"messages": {{"system", g.System}, {"user", g.User}, {"assistant", g.Text}}}
		if err := json.NewEncoder(w).Encode(pair); err != nil {
			return i, err
		}
	}
	return len(all), nil
}
