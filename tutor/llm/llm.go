// Package llm lets an optional language model choose among the coach's queries, and arrange their answers.
//
// A [Config] lists providers in the order to try them. [Client.Generate] puts a [Task] to them and returns only what
// the gate accepts; on any error the caller keeps the coach's own answer. Keys are read from the environment for each
// request, and appear in no value or error of this package.
package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"kibitz/tutor/llm/gate"
	"kibitz/tutor/web"
)

// ErrOff is the error of a Client that has no provider.
var ErrOff = errors.New("no language model is set")

// Client runs one generation at a time. Goroutines may share it, and wait their turn.
type Client struct {
	config Config
	web    web.Client
	turn   chan struct{}
}

// New returns a client, or the fault of the configuration. It sends nothing.
func New(config Config, transport web.Client) (*Client, error) {
	for _, p := range config.Providers {
		if err := p.Validate(); err != nil {
			return nil, err
		}
	}
	config.Providers = slices.Clone(config.Providers)
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	transport.Idle = 2 * config.Timeout // a model is silent until it has finished; the timeout ends the wait
	return &Client{config: config, web: transport, turn: make(chan struct{}, 1)}, nil
}

// On reports whether there is a provider.
func (c *Client) On() bool { return len(c.config.Providers) > 0 }

// Generation is a reply that the gate has accepted.
type Generation struct {
	Reply    string // as the model wrote it, with its citations; plain, and safe to print
	Passages []gate.Passage
	Calls    int // of tools
	Provider Provider
	Usage    Usage
}

// Generate asks the providers in turn until one replies. A reply that the gate refuses twice is a [*gate.Rejection],
// and is not put to the next provider: that one is for when a server fails, and may be paid for or further away. If all
// fail, the error names each failure.
func (c *Client) Generate(ctx context.Context, task Task) (Generation, error) {
	if !c.On() {
		return Generation{}, ErrOff
	}
	var failures []error
	for i, p := range c.config.Providers {
		g, err := c.converse(ctx, i, task)
		if ctx.Err() != nil {
			return Generation{}, ctx.Err()
		}
		if _, rejected := errors.AsType[*gate.Rejection](err); err == nil || rejected {
			return g, err
		}
		failures = append(failures, fmt.Errorf("%s: %w", p, err))
	}
	return Generation{}, errors.Join(failures...)
}

// complete waits its turn, and returns as plain text the reply of the provider at a place in the list.
func (c *Client) complete(ctx context.Context, place int, request call) (completion, error) {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return completion{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()
	p := c.config.Providers[place]
	request.ctx, request.web, request.provider, request.key = ctx, c.web, p, p.key(place)
	var limited error
	request.web.OnRateLimit = func(_ string, pause time.Duration) {
		// A wait that outlasts the timeout is better spent on the next provider.
		if deadline, _ := ctx.Deadline(); pause >= time.Until(deadline) {
			limited = fmt.Errorf("the server is limiting requests, and asks for a wait of %v", pause)
			cancel()
		}
	}
	reply, err := protocols[p.Kind].complete(request)
	reply.text = plainText(reply.text)
	switch {
	case limited != nil:
		return completion{}, limited
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return completion{}, fmt.Errorf("no reply within %v", c.config.Timeout)
	case request.tools != nil && len(request.messages) == 1 && refusesTools(err):
		return completion{}, errNoTools
	case err != nil:
		return completion{}, request.explain(err)
	case reply.text == "" && reply.calls == nil:
		return completion{}, errors.New("the server's answer holds no text")
	case request.redact(reply.text) != reply.text:
		return completion{}, errors.New("the reply quotes the key")
	}
	return reply, nil
}

// Health is how a provider answered a trial request.
type Health struct {
	Provider Provider
	Took     time.Duration
	Err      error // nil if it is well
}

// Health asks each provider for one word, which tests the address, the key and the model together.
// Nothing about the student is sent.
func (c *Client) Health(ctx context.Context, now func() time.Time) []Health {
	report := make([]Health, len(c.config.Providers))
	for i, p := range c.config.Providers {
		start := now()
		_, err := c.complete(ctx, i, call{system: "This is a test of the connection.", messages: []any{message{"user", "Reply with the word OK."}}})
		report[i] = Health{Provider: p, Took: now().Sub(start), Err: err}
	}
	return report
}
