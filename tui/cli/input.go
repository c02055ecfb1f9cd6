package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/library"
)

// standardInput is what messages call the file "-".
const standardInput = "standard input"

// withFile lends the content of a file, or for "-" of standard input.
func (p *program) withFile(name string, use func(io.Reader) error) error {
	if name == "-" {
		return use(p.in)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	return use(file)
}

// gamesIn yields the readable games of a PGN file or of "-", and says why it skips each of the others.
func (p *program) gamesIn(file string) iter.Seq2[library.Game, error] {
	name := file
	if file == "-" {
		name = standardInput
	}
	return func(yield func(library.Game, error) bool) {
		err := p.withFile(file, func(r io.Reader) error {
			failure := fmt.Errorf("%s: none of its games can be read", name)
			for score, err := range pgn.Games(r) {
				switch skipped, isSkip := errors.AsType[*pgn.GameError](err); {
				case isSkip:
					p.notef("%s: skipped %v", pgn.Clean(name), skipped)
				case err != nil:
					failure = fmt.Errorf("%s: %w", name, err)
				case !yield(library.Game{Score: score}, nil):
					return nil
				default:
					failure = nil
				}
			}
			return failure
		})
		if err != nil {
			yield(library.Game{}, err)
		}
	}
}

func parseGameID(text string) (store.GameID, bool) {
	id, err := strconv.ParseUint(text, 10, 64)
	return store.GameID(id), err == nil
}
