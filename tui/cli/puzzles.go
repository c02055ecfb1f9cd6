package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tutor"
	"kibitz/tutor/puzzle"
)

func puzzlesCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Fill the pool of puzzles that drills draw on",
		Args:  cobra.NoArgs,
		RunE: p.withTutor(func(_ context.Context, t *tutor.Tutor, _ []string) error {
			count, err := t.Puzzles.Count()
			if err == nil {
				fmt.Fprintf(p.out, "The pool has %d built-in puzzles and %d more. Add to it with `kibitz puzzles fetch`, `import` or `generate`.\n",
					puzzle.StarterCount(), count)
			}
			return err
		}),
	}
	cmd.AddCommand(puzzlesFetchCommand(p), puzzlesImportCommand(p), puzzlesGenerateCommand(p), puzzlesTagCommand(p))
	return cmd
}

func puzzlesFetchCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "fetch", Short: "Download puzzles from Lichess's database", Args: cobra.NoArgs}
	count := cmd.Flags().Int("count", puzzle.UsualFetch, "how many to take; 100,000 are a download of about 6 MB")
	asJSON := cmd.Flags().Bool("json", false, "print the counts as JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if *count < 1 {
			return errors.New("--count must be at least 1")
		}
		bar := p.meter()
		result, err := t.Puzzles.Fetch(ctx, *count, func(read int) {
			if read%meterStep == 0 {
				bar.show(fmt.Sprintf("%d of %d puzzles", read, *count), float64(read)/float64(*count))
			}
		})
		bar.clear()
		return p.reportPuzzles("Lichess's puzzle database", result, err, *asJSON)
	})
	return cmd
}

// meterStep is the number of puzzles between looks at the progress bar.
const meterStep = 500

func puzzlesImportCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "import FILE", Short: "Add the puzzles of a Lichess CSV or a PGN, plain or compressed; - is standard input", Args: cobra.ExactArgs(1)}
	count := cmd.Flags().Uint32("count", 0, "stop after this many (default all)")
	asJSON := cmd.Flags().Bool("json", false, "print the counts as JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		return p.withFile(args[0], func(file io.Reader) error {
			bar := p.meter()
			result, err := t.Puzzles.Import(ctx, file, int(*count), func(read int) {
				if read%meterStep == 0 {
					bar.show(fmt.Sprintf("%d puzzles", read), -1)
				}
			})
			bar.clear()
			return p.reportPuzzles(args[0], result, err, *asJSON)
		})
	})
	return cmd
}

// reportPuzzles says what an import brought, also when it then failed.
func (p *program) reportPuzzles(source string, result puzzle.Imported, failure error, asJSON bool) error {
	for _, fault := range result.Faults {
		p.notef("skipped %s", pgn.Clean(fault.Error()))
	}
	switch {
	case failure != nil && result.Added > 0:
		return fmt.Errorf("%s: %w; the %d puzzles before that were kept", source, failure, result.Added)
	case failure != nil:
		return fmt.Errorf("%s: %w", source, failure)
	case result.Added+result.Duplicates == 0:
		return fmt.Errorf("%s holds no puzzles", source)
	case asJSON:
		return p.printJSON(map[string]int{"imported": result.Added, "duplicates": result.Duplicates, "skipped": result.Skipped})
	}
	_, err := fmt.Fprintf(p.out, "Puzzles added: %d. Already in the pool: %d. Lines skipped: %d.\n", result.Added, result.Duplicates, result.Skipped)
	return err
}

func puzzlesTagCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tag FILE",
		Short: "Name the motifs of each puzzle in a Lichess CSV from its moves alone, as a line of JSON",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return p.withFile(args[0], func(file io.Reader) error {
				out := bufio.NewWriter(p.out)
				if err := errors.Join(p.tagPuzzles(cmd.Context(), file, json.NewEncoder(out)), out.Flush()); err != nil {
					return fmt.Errorf("%s: %w", args[0], err)
				}
				return nil
			})
		},
	}
	cmd.Flags().Bool("json", true, "the output is always JSON")
	return cmd
}

func (p *program) tagPuzzles(ctx context.Context, file io.Reader, out *json.Encoder) error {
	type tagged struct {
		ID     string   `json:"id"`
		Motifs []string `json:"motifs"`
	}
	for row, err := range puzzle.Read(file) {
		if errors.As(err, new(*puzzle.RowError)) {
			p.notef("skipped %s", pgn.Clean(err.Error()))
			continue
		}
		if err == nil {
			err = out.Encode(tagged{row.ID, row.Motifs()})
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}
