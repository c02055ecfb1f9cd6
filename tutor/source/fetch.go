package source

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"kibitz/engine/pgn"
)

// Cursor records which of an account's games have been fetched. The zero Cursor is none. Store it
// as JSON, and do not interpret it.
type Cursor struct {
	Newest int64             `json:"newest,omitempty"` // the time of the newest game seen
	Gaps   []span            `json:"gaps,omitempty"`   // what is still to fetch before it, newest first
	Failed []span            `json:"failed,omitempty"` // gaps that the site failed to fill in the last fetch
	ETags  map[string]string `json:"etags,omitempty"`  // by page
	Gone   []string          `json:"gone,omitempty"`   // pages never to ask for again
	Moved  string            `json:"moved,omitempty"`  // the account's new name
	// HasLateGames says that the correspondence games which ended before Newest were looked for. The first
	// release's cursors lack them.
	HasLateGames bool `json:"has_late_games,omitempty"`
}

// Pending reports whether a fetch left games for the next.
func (c Cursor) Pending() bool { return len(c.Gaps)+len(c.Failed) > 0 }

func (c Cursor) clone() Cursor {
	c.Gaps, c.Failed = slices.Clone(c.Gaps), slices.Clone(c.Failed)
	c.ETags, c.Gone = maps.Clone(c.ETags), slices.Clone(c.Gone)
	return c
}

// span is a stretch of an account's history, in Unix milliseconds. It includes both ends, because
// games can share a time.
type span struct {
	Since int64  `json:"since,omitempty"`
	Until int64  `json:"until,omitempty"` // 0 is now
	Left  int    `json:"left,omitempty"`  // how many more games a first import wants; 0 is all
	Page  string `json:"page,omitempty"`  // if not "", only this page's games are wanted
}

// Batch is some games, newest first. The Number of a game or a skip is its place in the fetch.
type Batch struct {
	Games   []*pgn.Game
	Skipped []Skip
	Player  string // the account's name in these games, case aside; it differs after a renaming
	Cursor  Cursor // covers this batch and all before it
}

// Skip is a game that cannot be used. Its text is safe to print.
type Skip struct {
	Number int
	URL    string
	Reason string
}

// batchSize is what Lichess sends in a second.
const batchSize = 20

// Fetch passes keep an account's finished games of standard chess, newest first, in batches. The last
// batch may hold only a cursor. After a failure or a cancel, keep still gets what had arrived. An
// error from keep ends the fetch; keep must not call the same site.
//
// With the zero Cursor, Fetch gets the latest limit games, or all if limit is 0; that is also the way
// to reach further back. With a stored Cursor it gets what is new and then what earlier calls left
// over, and leaves any games beyond limit to the next call. Games that may be repeats and games that
// are skipped do not count towards limit. If the site fails to give a part of the history, the rest is
// fetched and the error is [ErrIncomplete].
func (c Client) Fetch(ctx context.Context, account Account, cursor Cursor, limit int, keep func(Batch) error) error {
	account, err := ParseAccount(string(account.Site), account.Name)
	if err != nil {
		return err
	}
	f := fetch{batch: Batch{Player: account.Name}, cursor: cursor.clone(), left: max(limit, 0), keep: keep}
	return c.visitAccount(ctx, account, func(s site) error {
		err := f.run(ctx, s)
		if f.keepErr != nil {
			return f.keepErr
		}
		// After a failure with nothing to show, the only news worth storing is a page that is gone.
		if err == nil || len(f.batch.Games)+len(f.batch.Skipped) > 0 || len(f.cursor.Gone) > len(cursor.Gone) {
			f.flush()
		}
		return errors.Join(errors.Join(f.failures...), err, f.keepErr)
	})
}

// fetch is a call of Fetch under way.
type fetch struct {
	batch    Batch
	cursor   Cursor
	number   int
	left     int  // games still to give; 0 is no limit
	full     bool // the limit is reached
	keep     func(Batch) error
	keepErr  error
	failures []error // one for each page that the site failed to give
}

func (f *fetch) run(ctx context.Context, s site) error {
	f.cursor.Gaps, f.cursor.Failed = append(f.cursor.Gaps, f.cursor.Failed...), nil
	news := span{Since: f.cursor.Newest}
	if news.Since == 0 {
		news.Left = f.left
	}
	err := f.walk(ctx, s, news)
	for err == nil && !f.full && len(f.cursor.Gaps) > 0 {
		err = f.walk(ctx, s, f.cursor.Gaps[0])
	}
	return err
}

// walk fetches the news or the first gap. Once it has passed a game, what remains of the span is the
// cursor's first gap.
func (f *fetch) walk(ctx context.Context, s site, rest span) error {
	want, resumed := rest.Left, rest.Until
	if f.left > 0 && (want == 0 || f.left < want) {
		want = f.left + 1 // one more shows whether any are left
	}
	if want > 0 && resumed != 0 {
		want++ // the game at which it stopped comes again
	}
	for e, err := range s.entries(ctx, rest, want, &f.cursor) {
		failure, pageFailed := errors.AsType[*pageError](err)
		switch {
		case pageFailed && f.full:
			return nil // the page is not wanted yet
		case pageFailed:
			f.postpone(failure, rest)
			continue
		case err != nil:
			return err
		}
		fresh := e.at > rest.Since && e.at != resumed
		if fresh && f.full {
			return nil
		}
		f.add(e)
		if fresh {
			if rest.Until == 0 {
				f.cursor.Newest, f.cursor.Gaps = e.at, slices.Insert(f.cursor.Gaps, 0, span{})
			}
			rest.Until = e.at
			if e.game != nil {
				f.full = countDown(&f.left)
				if countDown(&rest.Left) {
					break
				}
			}
			f.cursor.Gaps[0] = rest
		}
		if len(f.batch.Games)+len(f.batch.Skipped) == batchSize {
			f.flush()
		}
		if err := errors.Join(f.keepErr, ctx.Err()); err != nil {
			return err
		}
	}
	if rest.Until != 0 {
		f.cursor.Gaps = f.cursor.Gaps[1:]
	}
	return nil
}

// postpone leaves a page's part of a span to the next fetch.
func (f *fetch) postpone(failure *pageError, rest span) {
	// Until a game has been passed, the page lies after the cursor's newest, and is news the next time too.
	if rest.Until != 0 {
		rest.Page = failure.page
		f.cursor.Failed = append(f.cursor.Failed, rest)
	}
	reported := func(err error) bool { return err.Error() == failure.Error() }
	if !slices.ContainsFunc(f.failures, reported) {
		f.failures = append(f.failures, failure)
	}
}

// countDown takes one from an allowance in which 0 is no limit, and reports whether it ran out.
func countDown(allowance *int) bool {
	if *allowance == 0 {
		return false
	}
	*allowance--
	return *allowance == 0
}

func (f *fetch) add(e entry) {
	f.number++
	if e.game != nil {
		e.game.Number, e.game.Line = f.number, 0
		f.batch.Games = append(f.batch.Games, e.game)
		return
	}
	f.batch.Skipped = append(f.batch.Skipped, Skip{f.number, printable(e.url), printable(e.reason)})
}

func printable(text string) string { return strings.ReplaceAll(pgn.Clean(text), "\n", " ") }

func (f *fetch) flush() {
	f.batch.Cursor = f.cursor.clone()
	if f.cursor.Moved != "" {
		f.batch.Player = f.cursor.Moved
	}
	f.keepErr = f.keep(f.batch)
	f.batch.Games, f.batch.Skipped = nil, nil
}
