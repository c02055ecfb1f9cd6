package uci

import (
	"errors"
	"fmt"
	"os/exec"

	"github.com/kballard/go-shellquote"
)

// ErrNotFound means that no engine was named and Stockfish is not installed.
var ErrNotFound = errors.New("no chess engine found: run `kibitz setup` to fetch Stockfish, or name one with --engine")

// usualPlaces are where package managers put Stockfish; not all of them are on everyone's PATH.
var usualPlaces = []string{
	"stockfish", "/usr/games/stockfish", "/usr/local/bin/stockfish", "/usr/bin/stockfish",
	"/opt/homebrew/bin/stockfish", "/opt/local/bin/stockfish", "/snap/bin/stockfish",
	"/home/linuxbrew/.linuxbrew/bin/stockfish",
}

// ParseCommand splits an engine's command line as a shell would, and checks that its program exists. The
// path of a program needs no quotes.
func ParseCommand(line string) ([]string, error) {
	if path, err := exec.LookPath(line); err == nil {
		return []string{path}, nil
	}
	command, err := shellquote.Split(line)
	if err != nil || len(command) == 0 {
		return nil, fmt.Errorf("the engine %q is not a command line", line)
	}
	if command[0], err = exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("cannot run the engine %q: %w", line, errors.Unwrap(err))
	}
	return command, nil
}

// FindStockfish returns the first program that exists: among those given, on the PATH, or in the usual
// folders. Its error is [ErrNotFound].
func FindStockfish(first ...string) ([]string, error) {
	for _, place := range append(first, usualPlaces...) {
		if path, err := exec.LookPath(place); err == nil {
			return []string{path}, nil
		}
	}
	return nil, ErrNotFound
}
