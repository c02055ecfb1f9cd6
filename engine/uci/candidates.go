package uci

import (
	"context"
	"errors"
	"sync"

	"kibitz/engine/rules"
)

// candidates are command lines in order of preference. The first that works is used from then on.
type candidates struct {
	mu       sync.Mutex
	commands [][]string // only the chosen one, once there is one
	skipped  []error    // why those before it were not chosen
}

// state returns the command lines that are still in question, and the failures of those that are not.
func (c *candidates) state() (commands [][]string, skipped []error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.commands, c.skipped
}

// start returns an engine of the first command line that works, or the failures of all.
func (c *candidates) start(ctx context.Context) (*Engine, error) {
	commands, _ := c.state()
	if len(commands) == 1 {
		return Start(ctx, commands[0])
	}
	var failures []error
	for _, command := range commands {
		e, err := startTried(ctx, command)
		if err == nil {
			c.choose(command, failures)
			return e, nil
		}
		if ctx.Err() != nil {
			return nil, err
		}
		failures = append(failures, err)
	}
	return nil, errors.Join(failures...)
}

func (c *candidates) choose(command []string, skipped []error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.commands, c.skipped = [][]string{command}, skipped
}

// Try runs a command line, and returns why it is not an engine that can search on this computer, or nil.
func Try(ctx context.Context, command []string) error {
	e, err := startTried(ctx, command)
	if err != nil {
		return err
	}
	e.Close()
	return nil
}

// startTried starts an engine and has it search, since one that lacks its network, or was built for another
// processor, fails only then.
func startTried(ctx context.Context, command []string) (*Engine, error) {
	e, err := Start(ctx, command)
	if err != nil {
		return nil, err
	}
	if _, err := e.Search(ctx, Request{Position: rules.Start(), Depth: 1}); err != nil {
		e.Close()
		return nil, err
	}
	e.Forget()
	return e, nil
}
