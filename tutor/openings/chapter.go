package openings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// ChapterTag names a chapter, as in Lichess's studies.
const ChapterTag = "ChapterName"

// Title returns a chapter's name, or "".
func Title(chapter *pgn.Game) string {
	tags := chapter.Tags
	return cmp.Or(tags.Get(ChapterTag), coach.Joined(" - ", tags.Player(rules.White), tags.Player(rules.Black)), tags.Get("Event"))
}

// NewChapter returns a chapter of a colour's repertoire.
func NewChapter(side rules.Color, title string, line pgn.Line) *pgn.Game {
	tags := pgn.Tags{{Name: "Event", Value: title}, {Name: ChapterTag, Value: title}, {Name: orientationTag, Value: string(store.SeatOf(side))}}
	return &pgn.Game{Tags: tags, Start: rules.Start(), Main: line, Result: rules.Unfinished}
}

// chaptersOf reads a repertoire's chapters. One that has only moves gets a chapter of them.
func chaptersOf(r store.Repertoire, side rules.Color) (chapters []*pgn.Game, err error) {
	texts := r.Chapters
	if len(texts) == 0 && len(r.Moves) > 0 {
		texts = []string{NewChapter(side, cmp.Or(r.Name, "Repertoire"), r.Moves.Line()).String()}
	}
	for _, text := range texts {
		chapter, err := pgn.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("a chapter of your repertoire cannot be read: %w", err)
		}
		chapters = append(chapters, chapter)
	}
	return chapters, nil
}

// Chapters returns those of a colour's repertoire.
func (bs *Books) Chapters(side rules.Color) ([]*pgn.Game, error) {
	r, err := store.Repertoires.Load(bs.DB, store.SeatOf(side))
	if err != nil {
		return nil, err
	}
	return chaptersOf(r, side)
}

// change edits the chapters of a colour's repertoire, and returns what it then is.
func change(tx *store.Tx, side rules.Color, edit func([]*pgn.Game) ([]*pgn.Game, error)) (store.Repertoire, error) {
	r, _, err := store.Repertoires.Get(tx, store.SeatOf(side))
	if err != nil {
		return r, err
	}
	chapters, err := chaptersOf(r, side)
	if err == nil {
		chapters, err = edit(chapters)
	}
	if err != nil {
		return r, err
	}
	r = store.Repertoire{Moves: opening.Repertoire{}}
	for _, chapter := range chapters {
		r.Moves.Add(chapter.Start, chapter.Main, side)
		text := chapter.String()
		r.Chapters = append(r.Chapters, text)
		if len(text) > pgn.MaxGameBytes {
			return r, fmt.Errorf("the chapter %.40q would be larger than the limit of %d MiB", Title(chapter), pgn.MaxGameBytes>>20)
		}
	}
	if len(r.Moves) > MostPositions {
		return r, errTooLarge
	}
	return r, store.Repertoires.Put(tx, store.SeatOf(side), r)
}

var errTooLarge = fmt.Errorf("your repertoire would have more than the %d positions that it may hold", MostPositions)

func (bs *Books) change(side rules.Color, edit func([]*pgn.Game) ([]*pgn.Game, error)) error {
	return bs.DB.Update(func(tx *store.Tx) error {
		_, err := change(tx, side, edit)
		return err
	})
}

// SaveChapter stores a chapter in place of the one that it was, or with nil removes that. If that has changed
// meanwhile, or is nil, the chapter is added.
func (bs *Books) SaveChapter(side rules.Color, was, chapter *pgn.Game) error {
	var text string
	if was != nil {
		text = was.String()
	}
	return bs.change(side, func(chapters []*pgn.Game) ([]*pgn.Game, error) {
		switch i := slices.IndexFunc(chapters, func(c *pgn.Game) bool { return c.String() == text }); {
		case i < 0 && chapter == nil:
			return nil, errors.New("that chapter has been changed or removed meanwhile")
		case i < 0:
			return append(chapters, chapter), nil
		case chapter == nil:
			return slices.Delete(chapters, i, i+1), nil
		default:
			chapters[i] = chapter
			return chapters, nil
		}
	})
}

// Nearest returns the index of the chapter that follows the moves to a position farthest, by any order of moves, with
// its tree, the node at which it leaves them, and the moves that remain. The index is -1 if none has the first position.
func Nearest(chapters []*pgn.Game, p *rules.Position) (index int, tree *pgn.Tree, at *pgn.Node, rest []rules.Move) {
	history := p.History()
	_, moves := p.Played()
	index, reached := -1, -1
	for i, chapter := range chapters {
		t := pgn.NewTree(chapter.Start, chapter.Main)
		for ply := len(moves); ply > reached; ply-- {
			if n := t.Find(history[ply]); n != nil {
				index, tree, at, reached = i, t, n, ply
			}
		}
	}
	return index, tree, at, moves[max(reached, 0):]
}

// Add puts the moves that led to a position in a colour's repertoire, in the chapter that they follow farthest.
func (bs *Books) Add(side rules.Color, p *rules.Position) error {
	if !p.History()[0].IsStart() {
		return errors.New("a repertoire's lines begin at the starting position")
	}
	return bs.change(side, func(chapters []*pgn.Game) ([]*pgn.Game, error) {
		i, tree, at, rest := Nearest(chapters, p)
		if i < 0 {
			return append(chapters, NewChapter(side, "As "+side.String(), pgn.NewLine(rest...))), nil
		}
		end, err := tree.Play(at, rest...)
		for n := end; n.Parent != nil; n = n.Parent {
			if warning := slices.IndexFunc(n.NAGs, pgn.NAG.Condemns); warning >= 0 && n.Parent.Position.Turn() == side {
				tree.ToggleGlyph(n, n.NAGs[warning]) // which would keep the move out
			}
		}
		chapters[i].Main = tree.Main()
		return chapters, err
	})
}
