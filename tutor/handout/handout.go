// Package handout writes games for a human coach: as annotated PGN, or as one web page with the diagnosis.
package handout

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// Handouts is safe for concurrent use.
type Handouts struct {
	Library  *library.Library
	Settings *settings.Student
	Profiles *profile.Profiles
	Now      func() time.Time
}

// Format is a way to write games.
type Format uint8

// The formats.
const (
	Plain     Format = iota // PGN as it is stored
	Annotated               // PGN with the review
	Page                    // HTML
)

// Request says what to write.
type Request struct {
	Format   Format
	Games    []store.GameID        // none means all, or for a page the student's latest few
	NoNotes  bool                  // leave out the student's notes and all comments
	Progress func(done, total int) // may be nil
}

// How many games a page has unless they are named, and at most.
const usualOnPage, mostOnPage = 5, 200

// Write writes some games, having reviewed those that need it, and returns how many of them have notes or comments in
// what was written; for plain PGN with notes it does not count. It goes on past a damaged game, and names it in its error.
func (hs *Handouts) Write(ctx context.Context, w io.Writer, r Request) (noted int, err error) {
	if r.Format == Plain && !r.NoNotes {
		return 0, hs.Library.Export(w, r.Games...)
	}
	if r.Games, err = hs.chosen(r); err != nil {
		return 0, err
	}
	var (
		damage []error
		page   []library.Review
		done   int
	)
	write := func(review library.Review) error {
		done++
		if r.Progress != nil {
			r.Progress(done, len(r.Games))
		}
		if r.NoNotes {
			review.Game = review.Game.WithoutNotes()
		} else if review.Game.HasNotes() {
			noted++
		}
		switch r.Format {
		case Page:
			page = append(page, review)
			return nil
		case Annotated:
			return pgn.Write(w, hs.Library.Annotated(review))
		}
		return pgn.Write(w, review.Game.WithNotes())
	}
	if games := hs.games(r.Games, &damage); r.Format == Plain {
		for g, unread := range games {
			if err = errors.Join(err, unread); err == nil {
				err = write(library.Review{Game: g})
			}
		}
	} else {
		err = hs.Library.ReviewEach(ctx, games, library.ReviewOptions{}, write)
	}
	if err == nil && r.Format == Page {
		err = hs.writePage(w, page, noted > 0)
	}
	if err != nil {
		return noted, err
	}
	return noted, errors.Join(damage...)
}

// chosen returns the games that a request stands for.
func (hs *Handouts) chosen(r Request) (ids []store.GameID, err error) {
	if r.Format == Page && len(r.Games) > mostOnPage {
		return nil, fmt.Errorf("a page holds at most %d games, not %d", mostOnPage, len(r.Games))
	}
	if len(r.Games) > 0 {
		return r.Games, nil
	}
	entries, err := hs.Library.Entries()
	for _, e := range entries {
		switch isSealed := e.Ongoing && !e.Assisted; r.Format {
		case Page:
			if e.IsOwn() && len(ids) < usualOnPage {
				ids = append(ids, e.ID)
			}
		default:
			if r.Format == Plain || !isSealed {
				ids = append(ids, e.ID)
			}
		}
	}
	if r.Format != Page {
		slices.Sort(ids)
	}
	return ids, err
}

// games yields stored games, and notes those that are damaged.
func (hs *Handouts) games(ids []store.GameID, damage *[]error) iter.Seq2[library.Game, error] {
	return func(yield func(library.Game, error) bool) {
		for _, id := range ids {
			g, err := hs.Library.Game(id)
			if store.IsDamagedRecord(err) {
				*damage = append(*damage, fmt.Errorf("game %d was left out: %w", id, err))
			} else if !yield(g, err) || err != nil {
				return
			}
		}
	}
}
