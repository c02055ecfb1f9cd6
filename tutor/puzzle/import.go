package puzzle

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/motif"
	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store/puzzles"
	"kibitz/tutor/web"
)

// Imported is what came of an import.
type Imported struct {
	Added, Duplicates, Skipped int
	Faults                     []*RowError // of the first few lines skipped
}

const (
	// batchSize keeps the pool's lock under a second, and memory to some tens of megabytes.
	batchSize = 25_000
	// keptFaults is how many skipped lines are named.
	keptFaults = 5
	// mostBadLines at the start of a file show that it holds no puzzles.
	mostBadLines = 1000
	// unrated is the rating of a puzzle whose file gives none: the middle of Lichess's.
	unrated = 1500
)

// Read is ReadCSV for a file that may be compressed, or be PGN. It ends with an error, and early, if the file has
// lines but no puzzle.
func Read(r io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		text, err := pgn.Decompress(r)
		if err != nil {
			yield(Row{}, err)
			return
		}
		defer func() { _ = text.Close() }()
		buffered, read, format := bufio.NewReader(text), ReadCSV, "Lichess's CSV format"
		if head, _ := buffered.Peek(buffered.Size()); looksLikePGN(head) {
			read, format = readPGN, "its PGN"
		}
		var held []error // the bad lines before the first puzzle
		started := false
		for row, err := range read(buffered) {
			if !started && errors.As(err, new(*RowError)) {
				held = append(held, err)
				if len(held) == mostBadLines {
					break
				}
				continue
			}
			for started = true; len(held) > 0; held = held[1:] {
				if !yield(Row{}, held[0]) {
					return
				}
			}
			if !yield(row, err) {
				return
			}
		}
		if len(held) > 0 {
			yield(Row{}, fmt.Errorf("it holds no puzzle in %s (%s)", format, held[0].Error()))
		}
	}
}

// Import adds the puzzles of a Lichess CSV or a PGN, plain or compressed, up to a limit unless that is 0. It
// tells progress, if not nil, how many it has read. After a failure, what was read is kept and counted.
func (pool Pool) Import(ctx context.Context, r io.Reader, limit int, progress func(read int)) (Imported, error) {
	var result Imported
	var writer errgroup.Group // writes one batch while the next is read
	var batch []puzzles.Described
	flush := func() error {
		if err := writer.Wait(); err != nil || len(batch) == 0 {
			return err
		}
		full := batch
		batch = nil
		writer.Go(func() error {
			defer crash.Guard()
			added, err := pool.file.Add(full)
			if err == nil {
				result.Added, result.Duplicates = result.Added+added, result.Duplicates+len(full)-added
			}
			return err
		})
		return nil
	}
	read := 0
	var failure error
	for row, err := range Read(r) {
		if fault := (*RowError)(nil); errors.As(err, &fault) {
			result.Skipped++
			if len(result.Faults) < keptFaults {
				result.Faults = append(result.Faults, fault)
			}
			continue
		}
		if failure = cmp.Or(ctx.Err(), err); failure != nil {
			break
		}
		batch = append(batch, row.described())
		read++
		if progress != nil {
			progress(read)
		}
		if read == limit || len(batch) == batchSize && flush() != nil {
			break
		}
	}
	err := cmp.Or(flush(), writer.Wait(), failure)
	return result, err
}

func (r Row) described() puzzles.Described {
	p := puzzles.Puzzle{
		ID: r.ID, FEN: cmp.Or(r.Position.Previous(), r.Position).FEN(), Rating: cmp.Or(r.Rating, unrated), FromPGN: r.FromPGN,
		Moves: append([]rules.Move{r.Position.LastMove()}, r.Solution...),
	}
	if r.Position.Previous() == nil {
		p.Defence = &puzzles.Choice{} // there is no error to avoid
	}
	return puzzles.Described{Puzzle: p, Facts: describe(motif.NewLine(r.Position, r.Solution))}
}

// Where Lichess publishes its puzzles, under CC0.
const (
	lichessHome = "https://database.lichess.org"
	lichessFile = "lichess_db_puzzle.csv.zst"
)

// UsualFetch is how many puzzles are fetched unless a number is given: a download of about 6 MB.
const UsualFetch = 100_000

// Fetch imports the first puzzles of Lichess's database, and downloads no more of it than they take.
// The file is in the order of random IDs, so they are a fair sample.
func (pool Pool) Fetch(ctx context.Context, count int, progress func(read int)) (Imported, error) {
	resp, err := web.Client{}.Get(ctx, web.Mirrored(lichessHome)+"/"+lichessFile, http.Header{"Accept-Encoding": {"identity"}})
	if err != nil {
		return Imported{}, err
	}
	defer func() { _ = resp.Body.Close() }()
	return pool.Import(ctx, resp.Body, count, progress)
}
