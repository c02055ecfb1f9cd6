// Package history brings in the student's real games, from PGN and from their accounts, and reviews them.
//
// [Import] reads files and [Fetch] and [Sync] ask the sites. Each stores games in batches, so that whatever
// ends it early, what has arrived is kept. [ReviewAll] then reviews the student's games, and a [Queue] does
// that in the background for as long as a program runs.
package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/sync/errgroup"

	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
)

// File is some PGN to import.
type File struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// Options say how to import. Each may be left out.
type Options struct {
	Player string // the student's name in these games; else it is worked out
	Max    int    // how many games to take; else all of a file and [DefaultDepth] of an account
	// Ask is called if the games leave open who the student is. It returns one of the names, or "" for none.
	Ask      func([]Candidate) string
	Progress func(Report) // called after each batch
	// Throttled is told of each pause that a site asks for.
	Throttled func(host string, pause time.Duration)
}

// Report is what became of an import's games.
type Report struct {
	Imported   int
	Duplicates int
	Skipped    []Skip

	Players    []string     // the student's names that these games have
	Own        int          // how many of the imported games are the student's
	Claimed    int          // games stored earlier that turned out to be theirs
	Candidates []Candidate  // who they may be, if that was left open
	Last       store.GameID // the last game read, whether it was new or not
}

// Skip is a game that was left out.
type Skip struct {
	From   string `json:"from"` // a file's name or the game's address
	Game   int    `json:"game"`
	Line   int    `json:"line"` // 0 for a game from a site
	Reason string `json:"reason"`
}

// A batch ends at either size. Larger ones are no faster, and hold the database for longer.
const (
	batchGames = 500
	batchBytes = 4 << 20
)

// batch is games to be stored in one transaction.
type batch struct {
	files   [][]tutor.Filing // the rest of a file that began in an earlier batch, and then the start of each new one
	skipped []Skip
	games   int
	bytes   int
}

func newBatch() batch { return batch{files: make([][]tutor.Filing, 1)} }

// Import stores the games of some files. A file that cannot be read does not stop the others: its error comes
// at the end, with the report of all that was stored.
func Import(ctx context.Context, t *tutor.Tutor, files []File, o Options) (Report, error) {
	in, err := newIntake(t, o)
	if err != nil {
		return Report{}, err
	}
	var unread error
	batches := make(chan batch, 1)
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer crash.Guard()
		for {
			select {
			case b, open := <-batches:
				if !open {
					return unread
				}
				if err := in.keep(b); err != nil {
					return err
				}
			case <-running.Done():
				return running.Err()
			}
		}
	})
	go func() { // not waited for, since a read of standard input cannot be cancelled
		defer crash.Guard()
		defer close(batches)
		unread = (&reading{ctx: running, out: batches, left: cmp.Or(o.Max, All), batch: newBatch()}).files(files)
	}()
	err = group.Wait()
	return in.finish(err)
}

// reading turns files into batches.
type reading struct {
	ctx   context.Context
	out   chan<- batch
	left  int
	batch batch
}

func (r *reading) files(files []File) (err error) {
	for _, f := range files {
		if r.left > 0 && r.ctx.Err() == nil {
			err = errors.Join(err, r.file(f))
		}
	}
	r.send()
	return cmp.Or(r.ctx.Err(), err)
}

func (r *reading) file(f File) error {
	content, err := f.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }() // it was only read
	if r.batch.games > batchGames/2 {      // a file's first games must be enough to tell whose they are
		r.send()
	}
	r.batch.files = append(r.batch.files, nil)
	for score, err := range pgn.Games(content) {
		if skip, skipped := errors.AsType[*pgn.GameError](err); skipped {
			r.batch.skipped = append(r.batch.skipped, Skip{pgn.Clean(f.Name), skip.Number, skip.Line, skip.Reason})
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
		run := &r.batch.files[len(r.batch.files)-1]
		*run = append(*run, filing(score, store.FromFile))
		r.batch.games++
		if r.batch.bytes += len(score.Source); r.batch.games == batchGames || r.batch.bytes > batchBytes {
			r.send()
		}
		if r.left--; r.left == 0 || r.ctx.Err() != nil {
			break
		}
	}
	return nil
}

func (r *reading) send() {
	select {
	case r.out <- r.batch:
	case <-r.ctx.Done():
	}
	r.batch = newBatch()
}

func filing(score *pgn.Game, origin store.Origin) tutor.Filing {
	return tutor.File(tutor.Game{Game: store.Game{PGN: score.Source, Origin: origin}, Score: score})
}
