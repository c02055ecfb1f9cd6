// Package uci runs chess engines that speak the Universal Chess Interface.
//
// An [Engine] is one process, used by one goroutine at a time. A [Pool] lends long-lived engines at two
// priorities. Engines see only valid positions, with their history, and what they answer is checked against
// the rules. They exit when their input closes, so none outlives this process, however it ends.
package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// ErrFailed marks an engine that died, hung or talked nonsense. It has been stopped.
var ErrFailed = errors.New("the chess engine failed")

// How long an engine may stay silent.
const (
	handshakePatience = 10 * time.Second
	searchPatience    = 10 * time.Second // Stockfish reports each root move once a search is 3 s old
	stopPatience      = 2 * time.Second
	mostProbes        = 4 // times that a silent search's patience is renewed by an answer to "isready"
)

// Engine is a running engine.
type Engine struct {
	name     string
	process  *exec.Cmd
	input    io.WriteCloser
	output   chan string       // closed when the engine's output ends
	options  map[string]string // those that it has, in lower case, with the value last set
	patience time.Duration
	factor   float64 // by which its centipawns are multiplied
	closed   bool
}

// Start runs a command line, program first, and waits until it is ready to search.
func Start(ctx context.Context, command []string) (*Engine, error) {
	e := &Engine{
		name: command[0], process: exec.Command(command[0], command[1:]...),
		output: make(chan string, 64), options: map[string]string{}, patience: searchPatience, factor: 1,
	}
	var err error
	if e.input, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	output, err := e.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	e.process.SysProcAttr = ownGroup()
	if err := e.process.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the chess engine: %w", err)
	}
	go func() {
		defer close(e.output)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			e.output <- lines.Text()
		}
	}()
	if err := e.greet(ctx); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (e *Engine) greet(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, handshakePatience, e.fault("does not answer as a UCI engine"))
	defer cancel()
	e.send("uci")
	for {
		text, err := e.receive(ctx)
		if err != nil || text == "uciok" {
			return err
		}
		if name, ok := strings.CutPrefix(text, "id name "); ok {
			e.name = strings.Map(printable, name)
		}
		if option, ok := strings.CutPrefix(text, "option name "); ok {
			name, _, _ := strings.Cut(option, " type ")
			e.options[strings.ToLower(name)] = ""
		}
	}
}

func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return -1
	}
	return r
}

// Name returns what the engine calls itself, such as "Stockfish 15.1".
func (e *Engine) Name() string { return e.name }

// Set sets an option, and reports whether the engine has it.
func (e *Engine) Set(option string, value any) bool {
	key, text := strings.ToLower(option), fmt.Sprint(value)
	was, has := e.options[key]
	if has && was != text {
		e.options[key] = text
		e.send("setoption name " + option + " value " + text)
	}
	return has
}

// Forget clears what the engine remembers of earlier searches, which makes the next ones repeatable.
func (e *Engine) Forget() { e.send("ucinewgame") }

// Close ends the process and waits for it. It may be called twice.
func (e *Engine) Close() {
	if e.closed {
		return
	}
	e.closed = true
	_ = e.input.Close()
	kill(e.process.Process)
	_ = e.process.Wait()
	for range e.output { //nolint:revive // lets the reader finish
	}
}

// send ignores a failure to write, since the next receive reports the dead engine.
func (e *Engine) send(command string) { _, _ = io.WriteString(e.input, command+"\n") }

func (e *Engine) receive(ctx context.Context) (string, error) {
	select {
	case text, ok := <-e.output:
		if !ok {
			return "", e.fault("stopped unexpectedly")
		}
		return strings.TrimSpace(text), nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

func (e *Engine) fault(what string) error { return fmt.Errorf("%w: %s %s", ErrFailed, e.name, what) }
