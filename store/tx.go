package store

import (
	"encoding/binary"

	"go.etcd.io/bbolt"
)

// Tx is a transaction. It is valid only inside the function that it is given to.
type Tx struct {
	bolt    *bbolt.Tx // nil reads as an empty database
	db      *DB
	buckets map[string]*bbolt.Bucket // those that it has opened
	sums    map[string]uint64        // of the tables that it has changed
}

func newTx(bolt *bbolt.Tx, db *DB) *Tx {
	return &Tx{bolt: bolt, db: db, buckets: map[string]*bbolt.Bucket{}, sums: map[string]uint64{}}
}

// sumsTable holds the sum of each other table, by its name.
var sumsTable = []byte("sums")

// bucket returns a table's bucket, or nil if nothing was ever stored in it.
func (tx *Tx) bucket(table []byte) *bbolt.Bucket {
	if tx.bolt == nil {
		return nil
	}
	bucket := tx.buckets[string(table)]
	if bucket == nil {
		bucket = tx.bolt.Bucket(table)
		tx.buckets[string(table)] = bucket
	}
	return bucket
}

func (tx *Tx) makeBucket(table []byte) (*bbolt.Bucket, error) {
	if bucket := tx.bucket(table); bucket != nil {
		return bucket, nil
	}
	return tx.bolt.CreateBucket(table)
}

// get returns a record as it is stored, or nil.
func (tx *Tx) get(table, key []byte) []byte {
	if bucket := tx.bucket(table); bucket != nil {
		return bucket.Get(key)
	}
	return nil
}

// each visits the records of a table as they are stored, up to the first error.
func (tx *Tx) each(table []byte, visit func(key, stored []byte) error) error {
	if bucket := tx.bucket(table); bucket != nil {
		return bucket.ForEach(visit)
	}
	return nil
}

// set stores a record that has its checksum, or with nil deletes it, and keeps the table's sum.
func (tx *Tx) set(table, key, stored []byte) error {
	old, sum := tx.get(table, key), tx.sum(table)
	if old == nil && stored == nil {
		return nil
	}
	replacesDamage := old != nil && !isSound(table, key, old)
	sum += uint64(storedChecksum(stored)) - uint64(storedChecksum(old))
	bucket, err := tx.makeBucket(table)
	if err != nil {
		return err
	}
	if tables[string(table)].ofGames {
		bucket.FillPercent = 0.9 // numbered records arrive in order
	}
	if stored == nil {
		err = bucket.Delete(key)
	} else {
		err = bucket.Put(key, stored)
	}
	if replacesDamage { // its checksum may not be the one that was added
		sum = tx.addUp(table)
	}
	tx.sums[string(table)] = sum
	return err
}

// sum returns what the checksums of a table should add up to.
func (tx *Tx) sum(table []byte) uint64 {
	if sum, changed := tx.sums[string(table)]; changed {
		return sum
	}
	stored := tx.get(sumsTable, table)
	if stored == nil {
		return 0
	}
	value, err := checked(sumsTable, table, stored)
	if err != nil {
		return tx.addUp(table)
	}
	return binary.BigEndian.Uint64(value)
}

// addUp returns what the checksums of a table do add up to.
func (tx *Tx) addUp(table []byte) (sum uint64) {
	_ = tx.each(table, func(_, stored []byte) error {
		sum += uint64(storedChecksum(stored))
		return nil
	})
	return sum
}

// saveSums ends a transaction that writes.
func (tx *Tx) saveSums() error {
	for name, sum := range tx.sums {
		bucket, err := tx.makeBucket(sumsTable)
		if err != nil {
			return err
		}
		table := []byte(name)
		if err := bucket.Put(table, withChecksum(sumsTable, table, binary.BigEndian.AppendUint64(nil, sum))); err != nil {
			return err
		}
	}
	return nil
}
