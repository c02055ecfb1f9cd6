package uci

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"unicode"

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

// ParseCommand splits an engine's command line as the platform's shell would, and checks that its program
// exists. The path of a program needs no quotes.
func ParseCommand(line string) ([]string, error) {
	if path, err := exec.LookPath(line); err == nil {
		return []string{path}, nil
	}
	command, err := SplitCommand(line)
	if err != nil || len(command) == 0 {
		return nil, fmt.Errorf("the engine %q is not a command line", line)
	}
	if command[0], err = exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("cannot run the engine %q: %w", line, errors.Unwrap(err))
	}
	return command, nil
}

// SplitCommand returns the words of a line as the platform's shell would.
func SplitCommand(line string) ([]string, error) { return splitCommand(line, runtime.GOOS) }

// splitCommand returns the words of a command line on an operating system. On Windows only double quotes
// are special, since backslashes and apostrophes belong to paths.
func splitCommand(line, system string) ([]string, error) {
	if system != "windows" {
		return shellquote.Split(line)
	}
	var words []string
	quoted, inWord := false, false
	for _, r := range line {
		if unicode.IsSpace(r) && !quoted {
			inWord = false
			continue
		}
		if !inWord {
			words, inWord = append(words, ""), true
		}
		if r == '"' {
			quoted = !quoted
		} else {
			words[len(words)-1] += string(r)
		}
	}
	if quoted {
		return nil, shellquote.UnterminatedDoubleQuoteError
	}
	return words, nil
}

// FindStockfishes returns the command lines of all the programs that exist: among those given, on the PATH,
// and in the usual folders, in that order. With none its error is [ErrNotFound].
func FindStockfishes(first ...string) ([][]string, error) {
	var commands [][]string
	var files []os.FileInfo
	for _, place := range slices.Concat(first, usualPlaces) {
		path, err := exec.LookPath(place)
		if err != nil {
			continue
		}
		file, err := os.Stat(path)
		listed := func(other os.FileInfo) bool { return os.SameFile(file, other) }
		if err == nil && !slices.ContainsFunc(files, listed) {
			commands, files = append(commands, []string{path}), append(files, file)
		}
	}
	if len(commands) == 0 {
		return nil, ErrNotFound
	}
	return commands, nil
}

// FindStockfish returns the first of [FindStockfishes].
func FindStockfish(first ...string) ([]string, error) {
	commands, err := FindStockfishes(first...)
	if err != nil {
		return nil, err
	}
	return commands[0], nil
}
