// Package notebook opens what the analysis board works on, and saves it: a stored game's variations, a study, or a
// chapter of a repertoire. A file is only read: its first change makes it a study.
package notebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
)

// Notebook is safe for concurrent use.
type Notebook struct {
	Library *library.Library
	Books   *openings.Books
	Now     func() time.Time
}

// Document is a tree of moves with the place where it is kept. Only [Document.Save] is safe for concurrent use.
type Document struct {
	*pgn.Tree
	Tags   pgn.Tags
	Review library.Review // of a stored game, as it was opened; else zero
	Owner  store.Seat     // of a repertoire's chapter; else ""

	notebook *Notebook
	result   rules.Result
	touches  int

	mu      sync.Mutex
	saved   int          // the version that is on the disk
	stored  library.Game // as last read or written; its ID is 0 until it is stored
	chapter *pgn.Game    // likewise
}

// Open returns a game that is not stored.
func (n *Notebook) Open(score *pgn.Game) *Document {
	return &Document{Tree: pgn.NewTree(score.Start, score.Main), Tags: slices.Clone(score.Tags), result: score.Result, notebook: n}
}

// OpenPosition returns the moves that led to a position.
func (n *Notebook) OpenPosition(p *rules.Position) *Document {
	return n.Open(pgn.NewGame(nil, p, rules.Unfinished))
}

// OpenGame returns a stored game or study. One that is still being played is opened as a copy, unless it is sealed.
func (n *Notebook) OpenGame(id store.GameID) (*Document, error) {
	r, err := n.Library.Open(id)
	if err != nil {
		return nil, err
	}
	d := n.Open(r.Game.Score)
	if !r.Game.Ongoing {
		d.stored, d.KeepsMain = r.Game, r.Game.Origin != store.Study && d.Root.Next() != nil
	}
	if r.Game.Origin != store.Study {
		d.Review = r
	}
	return d, nil
}

// OpenChapter returns a chapter of a colour's repertoire or, for an index that it lacks, a new one.
func (n *Notebook) OpenChapter(side rules.Color, index int) (*Document, error) {
	chapters, err := n.Books.Chapters(side)
	if err != nil {
		return nil, err
	}
	return n.openChapter(side, chapters, index), nil
}

func (n *Notebook) openChapter(side rules.Color, chapters []*pgn.Game, index int) (d *Document) {
	if index < 0 || index >= len(chapters) {
		d = n.Open(openings.NewChapter(side, fmt.Sprint("Chapter ", len(chapters)+1), pgn.Line{}))
	} else {
		d = n.Open(chapters[index])
		d.chapter = chapters[index]
	}
	d.Owner = store.SeatOf(side)
	return d
}

// OpenRepertoire returns the chapter that follows the moves to a position farthest, and the node that it reaches.
func (n *Notebook) OpenRepertoire(side rules.Color, p *rules.Position) (*Document, *pgn.Node, error) {
	chapters, err := n.Books.Chapters(side)
	if err != nil {
		return nil, nil, err
	}
	index, _, at, _ := openings.Nearest(chapters, p)
	d := n.openChapter(side, chapters, index)
	if at == nil {
		return d, d.Root, nil
	}
	return d, d.Find(at.Position), nil
}

// Name returns what a study or a chapter is called, or "".
func (d *Document) Name() string { return cmp.Or(d.Tags.Get(openings.ChapterTag), d.Tags.Get("Event")) }

// Rename names a study or a chapter.
func (d *Document) Rename(name string) {
	d.Touch()
	d.Tags = slices.Clone(d.Tags)
	d.Tags.Set("Event", name)
	if d.Tags.Get(openings.ChapterTag) != "" {
		d.Tags.Set(openings.ChapterTag, name)
	}
}

// Touch counts as a change, so that the document is saved.
func (d *Document) Touch() { d.touches++ }

// Revision returns a number that grows with every change. It is 0 for a document as it was opened.
func (d *Document) Revision() int { return d.Version() + d.touches }

// Snapshot is a document at one moment.
type Snapshot struct {
	revision int
	game     pgn.Game
}

// Snapshot returns the document as it now is.
func (d *Document) Snapshot() Snapshot {
	return Snapshot{d.Revision(), pgn.Game{Tags: d.Tags, Start: d.Root.Position, Main: d.Main(), Final: d.Root.End().Position, Result: d.result}}
}

// Saved says where a document is kept.
type Saved struct {
	Game   store.GameID // 0 for a chapter, and for what has never been changed
	Forked bool         // the stored game had changed meanwhile, so this has become a new study
}

// Save stores a snapshot, unless a later one is stored already.
func (d *Document) Save(s Snapshot) (saved Saved, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if s.revision <= d.saved {
		return Saved{Game: d.stored.ID}, nil
	}
	if side, isChapter := d.Owner.Color(); isChapter {
		if err = d.notebook.Books.SaveChapter(side, d.chapter, &s.game); err == nil {
			d.chapter, d.saved = &s.game, s.revision
		}
		return saved, err
	}
	g, err := d.store(d.stored, s.game)
	saved.Forked = errors.Is(err, library.ErrChanged)
	if saved.Forked {
		g, err = d.store(library.Game{}, s.game)
	}
	if err == nil {
		d.stored, d.saved, saved.Game = g, s.revision, g.ID
	}
	return saved, err
}

// store writes a score as a game, or as a new study. A study with no name or date is given one.
func (d *Document) store(g library.Game, score pgn.Game) (library.Game, error) {
	if g.ID == 0 {
		g.Origin, g.Added = store.Study, d.notebook.Now()
	}
	score.Tags = slices.Clone(score.Tags)
	if g.Origin == store.Study {
		score.Tags.Set("Event", cmp.Or(score.Tags.Get("Event"), score.Final.Opening().Family(), "Study"))
		if score.Tags.Time().IsZero() {
			score.Tags.Set("Date", g.Added.Format(pgn.DateLayout))
		}
	}
	return d.notebook.Library.Rewrite(g, &score)
}
