package store

import (
	"math/rand/v2"
	"slices"
	"sync"
)

// stamps holds, for each table, a number that changes whenever the table does.
var stamps = NewTable[string, uint64]("stamps")

// touch gives a table a new stamp. It is random, and not a count, so that a restored backup cannot repeat one.
func (tx *Tx) touch(table []byte) error {
	if slices.Contains(tx.touched, string(table)) {
		return nil
	}
	tx.touched = append(tx.touched, string(table))
	return stamps.Put(tx, string(table), rand.Uint64())
}

// sharedCopy is a table's records as they were at a stamp.
type sharedCopy[V any] struct {
	mu      sync.Mutex
	stamp   uint64
	records []V // nil until they are read
}

func (t Table[K, V]) sharedIn(order func([]V)) Table[K, V] {
	t.order = order
	return t
}

// Shared is All for a table that is long and often read. Its records stay in memory until the table changes, in
// this program or another, and must not be changed.
func (t Table[K, V]) Shared(tx *Tx) ([]V, error) {
	stamp, _, err := stamps.Get(tx, string(t.name))
	if err != nil {
		return nil, err
	}
	kept := new(sharedCopy[V])
	if tx.bolt != nil && !tx.bolt.Writable() {
		found, _ := tx.db.copies.LoadOrStore(string(t.name), kept)
		kept = found.(*sharedCopy[V])
	}
	kept.mu.Lock()
	defer kept.mu.Unlock()
	if kept.records == nil || kept.stamp != stamp {
		kept.records = nil // so that it can be freed meanwhile
		records, err := t.All(tx)
		if err != nil {
			return nil, err
		}
		if t.order != nil {
			t.order(records)
		}
		kept.records, kept.stamp = slices.Clip(records), stamp
	}
	return kept.records, nil
}
