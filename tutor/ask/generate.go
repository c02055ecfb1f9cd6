package ask

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"kibitz/store"
	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
)

// turn lets one generation run at a time, whichever screens want one.
var turn = make(chan struct{}, 1)

// The purposes of a generation, as they are stored.
const answering, rephrasing, naming = "answer", "rephrase", "name"

// generated is what a model made of a task.
type generated struct {
	passages []gate.Passage // nil unless the gate accepts them
	model    string
}

// generate returns the model's reply to a task: the stored one if there is one, and else a new one, which is stored
// and counted. It is stored under its subject, or with none under its message and what its tools returned, so one that
// needed tools is asked for afresh. What was rejected unasked is not paid for twice; a question may be put again.
func (c *Coach) generate(ctx context.Context, purpose, subject string, results func() string, task llm.Task) (generated, error) {
	client, err := c.Client()
	if err != nil {
		return generated{}, err
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return generated{}, ctx.Err()
	}
	config, _ := c.Config() // Client has checked it
	keyOf := func(message string) string {
		return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendln(nil, config.Providers, gate.System(), purpose, cmp.Or(subject, message))))
	}
	if known, err := store.Generations.Load(c.DB, keyOf(task.Message)); err != nil || known.Task != "" && known.Text == "" {
		return generated{}, err
	} else if passages, err := task.Read(known.Text); known.Text != "" && err == nil {
		return generated{passages, known.Model}, nil
	}
	made, failure := client.Generate(ctx, task)
	if ctx.Err() != nil {
		return generated{}, ctx.Err()
	}
	g, message := store.Generation{Task: purpose, Time: c.Now()}, task.Message
	if made.Calls > 0 {
		message = strings.Replace(message, "\nData\n", results()+"\nData\n", 1)
	}
	if failure == nil {
		g.System, g.User, g.Text, g.Model = gate.System(), message, made.Reply, made.Provider.String()
	}
	return generated{made.Passages, g.Model}, errors.Join(failure, c.DB.Update(func(tx *store.Tx) error {
		if failure == nil || rejected(failure) && purpose != answering {
			if err := store.Generations.Put(tx, keyOf(message), g); err != nil {
				return err
			}
		}
		return count(tx, failure)
	}))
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

func rejected(err error) bool {
	_, is := errors.AsType[*gate.Rejection](err)
	return is
}
