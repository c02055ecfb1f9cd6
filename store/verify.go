package store

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"slices"
)

// sliceBytes is how much is checked in one transaction: some milliseconds' worth, so that no game is held up.
const sliceBytes = 8 << 20

// Verify checks every record that cannot be derived again, and returns how many each table holds. It goes on
// past damaged records, and its error names the first few.
func (db *DB) Verify() (map[string]int, error) {
	readAhead(db.path)
	counts, err := verify(db.View)
	if IsDamagedRecord(err) {
		err = db.explain(err)
	}
	return counts, err
}

// readAhead brings a file into the system's cache in one pass, for work that is about to read all of it. bbolt turns
// reading ahead off, and would fetch it from the disk a page at a time.
func readAhead(path string) {
	if file, err := os.Open(path); err == nil { // the work itself reports any failure
		_, _ = io.Copy(io.Discard, file)
		_ = file.Close()
	}
}

func verify(view func(func(*Tx) error) error) (map[string]int, error) {
	const mostNamed = 5
	counts := map[string]int{}
	var damage []error
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		if tables[name].derived {
			continue
		}
		check := tableCheck{table: []byte(name)}
		for !check.done {
			if err := view(check.slice); err != nil {
				return counts, err
			}
		}
		damage = append(damage, check.damage...)
		if check.records > 0 {
			counts[name] = check.records
		}
	}
	return counts, errors.Join(damage[:min(len(damage), mostNamed)]...)
}

// tableCheck is the check of one table, which may take several transactions.
type tableCheck struct {
	table    []byte
	next     []byte // the key to go on from; nil at the start
	expected uint64 // the table's sum at the start
	sum      uint64
	records  int
	damage   []error
	done     bool
}

func (c *tableCheck) slice(tx *Tx) error {
	if c.next == nil {
		c.expected = tx.sum(c.table)
	}
	if bucket := tx.bucket(c.table); bucket != nil {
		cursor, size := bucket.Cursor(), 0
		for key, stored := cursor.Seek(c.next); key != nil; key, stored = cursor.Next() {
			if size > sliceBytes {
				c.next = bytes.Clone(key)
				return nil
			}
			if _, err := checked(c.table, key, stored); err != nil {
				c.damage = append(c.damage, err)
			}
			size += len(stored)
			c.records++
			c.sum += uint64(storedChecksum(stored))
		}
	}
	unchanged := tx.sum(c.table) == c.expected
	if unchanged && c.sum != c.expected && c.damage == nil {
		c.damage = []error{&RecordError{Table: string(c.table)}}
	}
	c.done = true
	return nil
}
