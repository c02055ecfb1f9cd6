package library

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"kibitz/store"
)

// memo holds what one view has read or derived in this program.
type memo[V any] struct {
	table   store.Table[store.GameID, store.Derived[V]]
	mu      sync.Mutex
	records map[store.GameID]store.Derived[V]
	unsaved map[store.GameID]bool
}

func (v View[V]) memo(l *Library) *memo[V] {
	empty := &memo[V]{table: v.table, records: map[store.GameID]store.Derived[V]{}, unsaved: map[store.GameID]bool{}}
	m, _ := l.memos.LoadOrStore(v.table.Name(), empty)
	return m.(*memo[V])
}

// SaveViews stores all that reads have had to derive, so that later programs need not.
func (l *Library) SaveViews() (err error) {
	for _, m := range l.memos.Range {
		err = cmp.Or(err, m.(interface{ save(*store.DB) error }).save(l.db))
	}
	return err
}

func (m *memo[V]) save(db *store.DB) error {
	const perTransaction = 500
	m.mu.Lock()
	defer m.mu.Unlock()
	for some := range slices.Chunk(slices.Sorted(maps.Keys(m.unsaved)), perTransaction) {
		err := db.Update(func(tx *store.Tx) error {
			for _, id := range some {
				if m.records[id].Stamp.Revision != store.RevisionOf(tx, id) {
					continue // the game has changed meanwhile
				}
				if err := m.table.Put(tx, id, m.records[id]); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		for _, id := range some {
			delete(m.unsaved, id)
			delete(m.records, id)
		}
	}
	return nil
}
