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

	"kibitz/engine/syzygy"
)

// ErrFailed marks an engine that died, hung or talked nonsense. It has been stopped.
var ErrFailed = errors.New("the chess engine failed")

// How long an engine may stay silent.
const (
	handshakePatience = 10 * time.Second
	searchPatience    = 10 * time.Second // Stockfish reports each root move once a search is 3 s old
	stopPatience      = 2 * time.Second
	quitPatience      = 500 * time.Millisecond // before it is killed
	mostProbes        = 4                      // times that a silent search's patience is renewed by an answer to "isready"
)

// Engine is a running engine.
type Engine struct {
	name        string
	process     *exec.Cmd
	input       io.WriteCloser
	output      chan string       // closed when the engine's output ends
	errorOutput lastWords         // to be read once the engine is closed
	options     map[string]string // those that it has, in lower case, with the value last set
	patience    time.Duration
	factor      float64 // by which its centipawns are multiplied
	tables      syzygy.Set
	ready       bool // it has confirmed that it has carried out the commands that take time
	closed      bool
}

// Start runs a command line, program first, and waits until it has introduced itself.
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
	e.process.Stderr = &e.errorOutput
	e.process.WaitDelay = quitPatience // a process that the engine started may hold its error output open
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

// awaitReady waits until the engine has finished starting, taking options and forgetting, as the protocol
// asks before a search. After [ErrFailed] the engine is closed.
func (e *Engine) awaitReady(ctx context.Context) error {
	if e.ready {
		return nil
	}
	// Some engines load their network only now.
	ctx, cancel := context.WithTimeoutCause(ctx, 2*e.patience, e.fault("has stopped answering"))
	defer cancel()
	e.send("isready")
	for !e.ready {
		text, err := e.receive(ctx)
		if errors.Is(err, ErrFailed) {
			e.Close()
		}
		if err != nil {
			return err
		}
		e.ready = text == "readyok"
	}
	return nil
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
		e.options[key], e.ready = text, false
		e.send("setoption name " + option + " value " + text)
	}
	return has
}

// Forget clears what the engine remembers of earlier searches, which makes the next ones repeatable.
func (e *Engine) Forget() {
	e.ready = false
	e.send("ucinewgame")
}

// Close asks the engine to quit, so that it can release what it shares with other processes, and kills it if
// it does not do so at once. It may be called twice.
func (e *Engine) Close() {
	if e.closed {
		return
	}
	e.closed = true
	e.send("quit")
	_ = e.input.Close()
	ctx, cancel := context.WithTimeout(context.Background(), quitPatience)
	defer cancel()
	e.skipOutput(ctx)
	kill(e.process.Process)
	_ = e.process.Wait()
	e.skipOutput(context.Background()) // lets the reader finish
}

// skipOutput returns when the engine's output or the context ends.
func (e *Engine) skipOutput(ctx context.Context) {
	for open := true; open; {
		select {
		case _, open = <-e.output:
		case <-ctx.Done():
			return
		}
	}
}

// send ignores a failure to write, since the next receive reports the dead engine.
func (e *Engine) send(command string) { _, _ = io.WriteString(e.input, command+"\n") }

func (e *Engine) receive(ctx context.Context) (string, error) {
	select {
	case text, ok := <-e.output:
		if !ok {
			return "", e.died()
		}
		return strings.TrimSpace(text), nil
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

func (e *Engine) fault(what string) error { return fmt.Errorf("%w: %s %s", ErrFailed, e.name, what) }

// died closes an engine whose output has ended, and returns the fault with what the engine said of it.
func (e *Engine) died() error {
	e.Close()
	what := fmt.Sprintf("stopped unexpectedly (%s)", e.process.ProcessState)
	if words := e.errorOutput.String(); words != "" {
		what += ": " + words
	}
	return e.fault(what)
}
