package store

import "sync"

// sharedCopy is a table's records as they were when it had a sum.
type sharedCopy[V any] struct {
	mu      sync.Mutex
	sum     uint64
	records []V
}

// Shared is All for a table that is long and often read. Its records stay in memory until the table changes, in
// this program or another, and must not be changed.
func (t Table[K, V]) Shared(tx *Tx) ([]V, error) {
	if tx.bolt == nil {
		return nil, nil
	}
	found, _ := tx.db.copies.LoadOrStore(t.Name(), new(sharedCopy[V]))
	kept := found.(*sharedCopy[V])
	kept.mu.Lock()
	defer kept.mu.Unlock()
	if sum := t.Sum(tx); kept.sum != sum {
		records, err := t.All(tx)
		if err != nil {
			return nil, err
		}
		kept.records, kept.sum = records, sum
	}
	return kept.records, nil
}
