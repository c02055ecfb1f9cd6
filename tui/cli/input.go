package cli

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"

	"github.com/spf13/cobra"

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

func (p *program) encodingFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.encoding, "encoding", "", "the `name` of the files' encoding, such as windows-1251, if it is not UTF-8 or Western")
}

// pgnFiles returns the PGN that some arguments name: files, folders, archives, or "-".
func (p *program) pgnFiles(names ...string) (files []pgn.File, err error) {
	for _, name := range names {
		found := []pgn.File{pgn.Stream(standardInput, p.in)}
		if name != "-" {
			if found, err = pgn.Files(name); err != nil {
				return nil, err
			}
		}
		files = append(files, found...)
	}
	if p.encoding != "" {
		return pgn.Decoded(files, p.encoding)
	}
	return files, nil
}

// gamesIn yields the readable games of what an argument names, and says why it skips each of the others.
func (p *program) gamesIn(name string) iter.Seq2[library.Game, error] {
	return func(yield func(library.Game, error) bool) {
		files, failure := p.pgnFiles(name)
		if failure == nil {
			failure = fmt.Errorf("%s: none of its games can be read", files[0].Name)
		}
		for _, file := range files {
			for score, err := range file.Games() {
				switch skipped, isSkip := errors.AsType[*pgn.GameError](err); {
				case isSkip:
					p.notef("%s: skipped %v", pgn.Clean(file.Name), skipped)
				case err != nil:
					yield(library.Game{}, fmt.Errorf("%s: %w", file.Name, err))
					return
				case !yield(library.Game{Score: score}, nil):
					return
				default:
					failure = nil
				}
			}
		}
		if failure != nil {
			yield(library.Game{}, failure)
		}
	}
}

func parseGameID(text string) (store.GameID, bool) {
	id, err := strconv.ParseUint(text, 10, 64)
	return store.GameID(id), err == nil
}
