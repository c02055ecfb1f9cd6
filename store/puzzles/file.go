// Package puzzles keeps the puzzle pool, in a database file of its own that holds none of the
// student's progress.
//
// A puzzle is indexed once for each of its motifs, by the facts that also describe mistakes and then
// by rating. A query visits the combinations of facts nearest first and seeks to the rating in each,
// so its time does not grow with the pool.
package puzzles

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/store"
)

var (
	records = store.NewTable[string, Puzzle]("puzzles")
	index   = store.NewTable[string, struct{}]("index")
	counts  = store.NewTable[string, int]("counts")
)

const countKey = "puzzles"

// File is the pool's file, which need not exist yet. It is safe for concurrent use.
type File struct{ db *store.DB }

// At returns the pool in a file. It opens nothing.
func At(path string) File { return File{store.At(path)} }

// Upgrade brings a pool of an older format to the present one, calling begin first. The old file is not kept.
func (f File) Upgrade(begin func()) error {
	kept, err := f.db.Upgrade(begin)
	if kept == "" {
		return f.explain(err)
	}
	return os.Remove(kept)
}

// Described is a puzzle with the facts by which it is found: one description for each motif.
type Described struct {
	Puzzle
	Facts []blindspot.Description
}

// Add stores the puzzles whose IDs are new, all or none, and returns how many were. It reorders the batch.
func (f File) Add(batch []Described) (added int, err error) {
	// bbolt splits a page only on commit, so keys out of order would cost quadratic time.
	slices.SortStableFunc(batch, func(a, b Described) int { return cmp.Compare(a.ID, b.ID) })
	err = f.db.Update(func(tx *store.Tx) error {
		var keys []string
		for _, p := range batch {
			if records.Has(tx, p.ID) {
				continue
			}
			if err := records.Put(tx, p.ID, p.Puzzle); err != nil {
				return err
			}
			added++
			for _, facts := range p.Facts {
				keys = append(keys, cellKey(facts)+ratingKey(p.Rating)+p.ID)
			}
		}
		records.Pack(tx)
		slices.Sort(keys)
		for _, key := range keys {
			if err := index.Put(tx, key, struct{}{}); err != nil {
				return err
			}
		}
		before, _, err := counts.Get(tx, countKey)
		return errors.Join(err, counts.Put(tx, countKey, before+added))
	})
	if err != nil {
		return 0, f.explain(err)
	}
	return added, nil
}

// SetDefence records the defence of a stored puzzle.
func (f File) SetDefence(p Puzzle, defence Choice) error {
	p.Defence = &defence
	return f.explain(f.db.Update(func(tx *store.Tx) error { return records.Put(tx, p.ID, p) }))
}

// Count returns the number of puzzles.
func (f File) Count() (int, error) {
	count, err := counts.Load(f.db, countKey)
	return count, f.explain(err)
}

// explain replaces the advice for a damaged database: this one has no backup, and needs none.
func (f File) explain(err error) error {
	if errors.Is(err, store.ErrDamaged) {
		return fmt.Errorf("the puzzle pool %s %w; it holds none of your progress, so delete it and fetch the puzzles again", f.db.Path(), store.ErrDamaged)
	}
	return err
}
