package history

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
)

// reading turns files into batches.
type reading struct {
	ctx     context.Context
	library *library.Library
	out     chan<- batch
	batch   batch
	broken  int // the games that have been kept for repair
	file    int // the place, from 1, of the file whose games are being batched
}

// placed is a game with its place among all that were read.
type placed struct {
	library.Incoming
	file, order int
}

// files batches the latest so many games of some files, in the order in which they stand.
func (r *reading) files(files []pgn.File, most int) (err error) {
	var (
		latest []placed
		order  int
	)
	for i, f := range files {
		err = errors.Join(err, r.read(f, func(g library.Incoming) {
			order++
			if most == All {
				r.add(placed{g, i + 1, order})
				return
			}
			latest = append(latest, placed{g, i + 1, order})
			if len(latest)/2 > most {
				latest = latestOf(latest, most)
			}
		}))
	}
	if most != All {
		latest = latestOf(latest, most)
		r.batch.leftOut = order - len(latest)
	}
	for _, g := range latest {
		r.add(g)
	}
	r.send()
	return cmp.Or(r.ctx.Err(), err)
}

// latestOf returns the latest so many games, in the order in which they were read. Of games with one date or with
// none, the one that stands later is the later.
func latestOf(games []placed, most int) []placed {
	slices.SortFunc(games, func(a, b placed) int { return cmp.Or(b.Entry.Time.Compare(a.Entry.Time), b.order-a.order) })
	games = games[:min(len(games), most)]
	slices.SortFunc(games, func(a, b placed) int { return a.order - b.order })
	return games
}

func (r *reading) read(f pgn.File, take func(library.Incoming)) error {
	if r.ctx.Err() != nil {
		return nil
	}
	name, warned := pgn.Clean(f.Name), false
	for score, err := range f.Games() {
		skip, skipped := errors.AsType[*pgn.GameError](err)
		switch {
		case r.ctx.Err() != nil:
			return nil
		case skipped:
			r.batch.skipped = append(r.batch.skipped, Remark{name, skip.Number, skip.Line, skip.Reason})
			r.keepBroken(name, skip.Source)
		case err != nil:
			return fmt.Errorf("%s: %w", f.Name, err)
		default:
			if doubt := doubtfulName(score); doubt != "" && !warned {
				reason := fmt.Sprintf("the file is not UTF-8, and a name was read as %q; if that is wrong, import it again with --encoding", doubt)
				r.batch.warnings, warned = append(r.batch.warnings, Remark{name, score.Number, score.Line, reason}), true
			}
			take(r.library.Prepare(score, store.FromFile, name))
		}
	}
	return nil
}

// mostBroken is as many games of one import as anybody would repair by hand.
const mostBroken = 50

// keepBroken keeps the text of a game with a move that cannot be played, as a sheet to repair.
func (r *reading) keepBroken(from, text string) {
	if text == "" || r.broken == mostBroken {
		return
	}
	if transcript, err := pgn.Transcribe(text); err == nil {
		key := fmt.Sprintf("broken %x", sha256.Sum256([]byte(text)))
		r.batch.broken = append(r.batch.broken, store.Sheet{Key: key, Transcript: transcript, From: from, Record: store.Game{Origin: store.FromFile}})
		r.broken++
	}
}

// doubtfulName returns a player's name that was read in a guessed encoding, or "".
func doubtfulName(g *pgn.Game) string {
	for side := rules.White; g.NotUTF8 && side <= rules.Black; side++ {
		if name := g.Tags.Player(side); len(name) != utf8.RuneCountInString(name) {
			return name
		}
	}
	return ""
}

func (r *reading) add(g placed) {
	if g.file != r.file {
		if r.batch.games > batchGames/2 { // a file's first games must be enough to tell whose they are
			r.send()
		}
		r.file, r.batch.files = g.file, append(r.batch.files, nil)
	}
	run := &r.batch.files[len(r.batch.files)-1]
	*run = append(*run, g.Incoming)
	r.batch.games++
	r.batch.bytes += len(g.Record.PGN)
	if r.batch.games == batchGames || r.batch.bytes > batchBytes {
		r.send()
	}
}

func (r *reading) send() {
	select {
	case r.out <- r.batch:
	case <-r.ctx.Done():
	}
	r.batch = newBatch()
}
