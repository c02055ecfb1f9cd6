package store

import (
	"encoding"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"go.etcd.io/bbolt"
)

// Key is what a table is ordered by.
type Key interface{ ~string | ~uint64 }

// Table holds records of one type. They are stored as JSON, or in their own binary form if they have one.
type Table[K Key, V any] struct {
	name  []byte
	order func([]V) // of the records that Shared returns; nil leaves them by key
}

// NewTable returns the table with a name, which is stored and must never change. Call it at package level.
func NewTable[K Key, V any](name string) Table[K, V] {
	t := Table[K, V]{name: []byte(name)}
	readers[name] = func(raw []byte) (any, error) {
		record := new(V)
		return record, t.decode(raw, record)
	}
	return t
}

// readers decode a record of each table, by its name.
var readers = map[string]func(raw []byte) (any, error){}

// readAll decodes every record and counts them by table. It passes over a table that a later version has added.
func readAll(tx *Tx) (map[string]int, error) {
	records := map[string]int{}
	if tx.bolt == nil {
		return records, nil
	}
	return records, tx.bolt.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
		table := string(name)
		read, known := readers[table]
		if !known {
			return nil
		}
		return bucket.ForEach(func(_, raw []byte) error {
			records[table]++
			_, err := read(raw)
			return err
		})
	})
}

// Get returns a record and whether it exists.
func (t Table[K, V]) Get(tx *Tx, key K) (record V, found bool, err error) {
	raw := t.raw(tx, key)
	if raw == nil {
		return record, false, nil
	}
	err = t.decode(raw, &record)
	return record, err == nil, err
}

// Has reports whether a record exists.
func (t Table[K, V]) Has(tx *Tx, key K) bool { return t.raw(tx, key) != nil }

// Put adds or replaces a record.
func (t Table[K, V]) Put(tx *Tx, key K, record V) error {
	var raw []byte
	bucket, err := tx.bolt.CreateBucketIfNotExists(t.name)
	if err != nil {
		return err
	}
	if own, ok := any(record).(encoding.BinaryMarshaler); ok {
		raw, err = own.MarshalBinary()
	} else {
		raw, err = json.Marshal(record)
	}
	if err != nil {
		return err
	}
	if reflect.TypeFor[K]().Kind() == reflect.Uint64 {
		bucket.FillPercent = 0.9 // numbered records arrive in order
	}
	return errors.Join(bucket.Put(encodeKey(key), raw), tx.touch(t.name))
}

// Delete removes a record, if it exists.
func (t Table[K, V]) Delete(tx *Tx, key K) error {
	if bucket := t.bucket(tx); bucket != nil {
		return errors.Join(bucket.Delete(encodeKey(key)), tx.touch(t.name))
	}
	return nil
}

// Each visits every record in the order of the keys, up to the first error. It must not change the table.
func (t Table[K, V]) Each(tx *Tx, visit func(K, V) error) error {
	bucket := t.bucket(tx)
	if bucket == nil {
		return nil
	}
	var record, zero V
	return bucket.ForEach(func(key, raw []byte) error {
		record = zero
		if err := t.decode(raw, &record); err != nil {
			return err
		}
		return visit(decodeKey[K](key), record)
	})
}

// All returns every record in the order of the keys.
func (t Table[K, V]) All(tx *Tx) ([]V, error) {
	records := make([]V, 0, t.Count(tx))
	err := t.Each(tx, func(_ K, record V) error {
		records = append(records, record)
		return nil
	})
	return records, err
}

// Count returns the number of records that were committed.
func (t Table[K, V]) Count(tx *Tx) int {
	if bucket := t.bucket(tx); bucket != nil {
		return bucket.Stats().KeyN
	}
	return 0
}

// Next returns a number, from 1, that the table has never given before.
func (t Table[K, V]) Next(tx *Tx) (uint64, error) {
	bucket, err := tx.bolt.CreateBucketIfNotExists(t.name)
	if err != nil {
		return 0, err
	}
	return bucket.NextSequence()
}

// Seek returns the first key that is not before the one given, and false if there is none.
func (t Table[K, V]) Seek(tx *Tx, from K) (key K, found bool) {
	bucket := t.bucket(tx)
	if bucket == nil {
		return key, false
	}
	raw, _ := bucket.Cursor().Seek(encodeKey(from))
	if raw == nil {
		return key, false
	}
	return decodeKey[K](raw), true
}

// Pack makes this transaction fill the table's pages, which halves the size of records that arrive in order.
func (t Table[K, V]) Pack(tx *Tx) {
	if bucket := t.bucket(tx); bucket != nil {
		bucket.FillPercent = 0.9
	}
}

// Load returns one record in a transaction of its own. A missing record is the zero value.
func (t Table[K, V]) Load(db *DB, key K) (record V, err error) {
	err = db.View(func(tx *Tx) (err error) {
		record, _, err = t.Get(tx, key)
		return err
	})
	return record, err
}

// LoadAll returns every record in a transaction of its own.
func (t Table[K, V]) LoadAll(db *DB) (records []V, err error) {
	err = db.View(func(tx *Tx) (err error) {
		records, err = t.All(tx)
		return err
	})
	return records, err
}

// Change edits one record, or the zero value if there is none, in a transaction of its own, and returns it.
func (t Table[K, V]) Change(db *DB, key K, edit func(*V)) (record V, err error) {
	err = db.Update(func(tx *Tx) (err error) {
		if record, _, err = t.Get(tx, key); err != nil {
			return err
		}
		edit(&record)
		return t.Put(tx, key, record)
	})
	return record, err
}

func (t Table[K, V]) bucket(tx *Tx) *bbolt.Bucket {
	if tx.bolt == nil {
		return nil
	}
	return tx.bolt.Bucket(t.name)
}

func (t Table[K, V]) raw(tx *Tx, key K) []byte {
	if bucket := t.bucket(tx); bucket != nil {
		return bucket.Get(encodeKey(key))
	}
	return nil
}

func (t Table[K, V]) decode(raw []byte, record *V) (err error) {
	if own, ok := any(record).(encoding.BinaryUnmarshaler); ok {
		err = own.UnmarshalBinary(raw)
	} else {
		err = json.Unmarshal(raw, record)
	}
	if err != nil {
		return fmt.Errorf("%w (in %s: %w)", ErrDamaged, t.name, err)
	}
	return nil
}

func encodeKey[K Key](key K) []byte {
	v := reflect.ValueOf(key)
	if v.CanUint() {
		return binary.BigEndian.AppendUint64(nil, v.Uint())
	}
	return []byte(v.String())
}

func decodeKey[K Key](raw []byte) (key K) {
	if v := reflect.ValueOf(&key).Elem(); v.CanUint() {
		v.SetUint(binary.BigEndian.Uint64(raw))
	} else {
		v.SetString(string(raw))
	}
	return key
}
