// Package history brings in the student's real games, from PGN and from their accounts, and knows whose they are.
//
// [Importer.Import] reads files, and [Importer.Fetch] and [Importer.Sync] ask the sites. Each stores games in
// batches, so that whatever ends it early, what has arrived is kept. A player is the student only if they have
// said so, or there is no doubt; other people's games are stored as nobody's, and touch nothing of theirs.
package history

import (
	"cmp"
	"context"
	"slices"
	"time"

	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// Importer is safe for concurrent use.
type Importer struct {
	DB       *store.DB
	Library  *library.Library
	Settings *settings.Student
	Now      func() time.Time
}

// Options say how to import. Each may be left out.
type Options struct {
	Player string // the student's name in these games; else it is worked out
	Me     bool   // the account is the student's, in place of any other on its site
	Max    int    // how many of the latest games to take; else all of the files and [DefaultDepth] of an account
	// Ask is called if the games leave open who the student is. It returns one of the names, or "" for none.
	Ask      func([]Candidate) string
	Progress func(Report) // called after each batch
	// Throttled is told of each pause that a site asks for.
	Throttled func(host string, pause time.Duration)
}

// Report is what became of an import's games.
type Report struct {
	Imported   int
	Duplicates int // games that were stored already, these two kinds among them:
	Merged     int // those that gained comments, variations, clocks or tags
	Completed  int // and those that gained moves
	LeftOut    int // older games of the files, beyond the most that were asked for
	Skipped    []Remark
	Broken     int         // those of them that are kept for repair
	Warnings   []Remark    // on games that were stored all the same
	Players    []string    // the student's names that these games have
	Own        int         // how many of the imported games are the student's
	Claimed    int         // games stored earlier that turned out to be theirs
	Candidates []Candidate // who they may be, if that was left open
}

// Remark says what is wrong with one game.
type Remark struct {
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
	files    [][]library.Incoming // the rest of a file that began in an earlier batch, and then the start of each new one
	skipped  []Remark
	warnings []Remark
	broken   []store.Sheet
	leftOut  int
	games    int
	bytes    int
}

func newBatch() batch { return batch{files: make([][]library.Incoming, 1)} }

// Import stores the games of some files. A file that cannot be read does not stop the others: its error comes
// at the end, with the report of all that was stored.
func (im *Importer) Import(ctx context.Context, files []pgn.File, o Options) (Report, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var unread error
	batches := make(chan batch, 1)
	go func() { // not waited for, since a read of standard input cannot be cancelled
		defer crash.Guard()
		defer close(batches)
		unread = (&reading{ctx: ctx, library: im.Library, out: batches, batch: newBatch()}).files(files, cmp.Or(o.Max, All))
	}()
	in, err := im.newIntake(o)
	if err != nil {
		return Report{}, err
	}
	for {
		select {
		case b, open := <-batches:
			if !open {
				return in.finish(unread)
			}
			if err := in.keep(b); err != nil {
				return in.finish(err)
			}
		case <-ctx.Done():
			return in.finish(ctx.Err())
		}
	}
}

// keep stores a batch from files.
func (in *intake) keep(b batch) error {
	if in.options.Player == "" {
		in.identify(b.files[1:])
	}
	in.report.LeftOut += b.leftOut
	in.report.Warnings = append(in.report.Warnings, b.warnings...)
	in.report.Broken += len(b.broken)
	return in.put(slices.Concat(b.files...), b.skipped, func(tx *store.Tx) (err error) {
		for _, sheet := range b.broken {
			sheet.Record.Student = in.own.seat(&store.Entry{Players: [2]string{sheet.Tags.Player(rules.White), sheet.Tags.Player(rules.Black)}})
			if err == nil && !store.Sheets.Has(tx, sheet.Key) { // which may be half repaired
				err = store.Sheets.Put(tx, sheet.Key, sheet)
			}
		}
		return err
	})
}
