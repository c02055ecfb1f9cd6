package store

import (
	"cmp"

	"kibitz/engine/cores"
)

// Key is what a table is ordered by.
type Key interface{ ~string | ~uint64 }

// Table holds records of one type. They are stored as JSON, or in their own binary form if they have one.
// Reading a record that has changed on the disk gives a [*RecordError].
type Table[K Key, V any] struct{ name []byte }

// tableKind is what the package needs to know of a table whatever its type.
type tableKind struct {
	newRecord func() any
	ofGames   bool // its keys are games, and a record goes when its game does
	source    bool // its records make up a game's [Revision]
	derived   bool // its records can be made again from the others
}

// tables lists every table by its name.
var tables = map[string]tableKind{}

// NewTable returns the table with a name, which is stored and must never change. Call it at package level.
func NewTable[K Key, V any](name string) Table[K, V] { return newTable[K, V](name, tableKind{}) }

func newTable[K Key, V any](name string, kind tableKind) Table[K, V] {
	kind.newRecord = func() any { return new(V) }
	_, kind.ofGames = any(*new(K)).(GameID)
	tables[name] = kind
	return Table[K, V]{[]byte(name)}
}

// Name returns the name under which the table is stored.
func (t Table[K, V]) Name() string { return string(t.name) }

// Get returns a record and whether it exists.
func (t Table[K, V]) Get(tx *Tx, key K) (record V, found bool, err error) {
	rawKey := encodeKey(key)
	stored := tx.get(t.name, rawKey)
	if stored == nil {
		return record, false, nil
	}
	err = t.decode(rawKey, stored, &record)
	return record, err == nil, err
}

// GetMany returns those of some records that exist and are sound. It decodes them on every core.
func (t Table[K, V]) GetMany(tx *Tx, keys []K) map[K]V {
	var found []rawRecord
	for _, key := range keys {
		rawKey := encodeKey(key)
		if value, err := checked(t.name, rawKey, tx.get(t.name, rawKey)); err == nil {
			found = append(found, rawRecord{rawKey, value})
		}
	}
	records, errs := t.decodeAll(found)
	byKey := make(map[K]V, len(found))
	for i, raw := range found {
		if errs[i] == nil {
			byKey[decodeKey[K](raw.key)] = records[i]
		}
	}
	return byKey
}

// Has reports whether a record exists.
func (t Table[K, V]) Has(tx *Tx, key K) bool { return tx.get(t.name, encodeKey(key)) != nil }

// Put adds or replaces a record.
func (t Table[K, V]) Put(tx *Tx, key K, record V) error {
	value, err := encodeValue(record)
	if err != nil {
		return err
	}
	rawKey := encodeKey(key)
	return t.set(tx, rawKey, withChecksum(t.name, rawKey, value))
}

// Delete removes a record, if it exists.
func (t Table[K, V]) Delete(tx *Tx, key K) error { return t.set(tx, encodeKey(key), nil) }

func (t Table[K, V]) set(tx *Tx, key, stored []byte) error {
	if err := tx.set(t.name, key, stored); err != nil || !tables[string(t.name)].source {
		return err
	}
	return revise(tx, key)
}

// Each visits every record in the order of the keys, up to the first error. It must not change the table. It
// passes over a damaged record of a derived table, which is as good as absent.
func (t Table[K, V]) Each(tx *Tx, visit func(K, V) error) error {
	var record, zero V
	return t.eachValue(tx, func(raw rawRecord) error {
		record = zero
		if decodeValue(raw.value, &record) != nil {
			return t.unlessDerived(damagedRecord(t.name, raw.key))
		}
		return visit(decodeKey[K](raw.key), record)
	})
}

// All returns every record in the order of the keys. It decodes them on every core.
func (t Table[K, V]) All(tx *Tx) ([]V, error) {
	var all []rawRecord
	err := t.eachValue(tx, func(raw rawRecord) error {
		all = append(all, raw)
		return nil
	})
	if err != nil {
		return nil, err
	}
	records, errs := t.decodeAll(all)
	return records, cmp.Or(errs...)
}

// Keys returns the key of every record in order, whether it is sound or not.
func (t Table[K, V]) Keys(tx *Tx) (keys []K) {
	_ = tx.each(t.name, func(key, _ []byte) error {
		keys = append(keys, decodeKey[K](key))
		return nil
	})
	return keys
}

// Count returns the number of records, whether they are sound or not.
func (t Table[K, V]) Count(tx *Tx) (records int) {
	if bucket := tx.bucket(t.name); bucket != nil {
		records = bucket.Stats().KeyN
	}
	return records
}

// Sum returns a number that changes whenever the table does.
func (t Table[K, V]) Sum(tx *Tx) uint64 { return tx.sum(t.name) }

// Next returns a number, from 1, that the table has never given before.
func (t Table[K, V]) Next(tx *Tx) (uint64, error) {
	bucket, err := tx.makeBucket(t.name)
	if err != nil {
		return 0, err
	}
	return bucket.NextSequence()
}

// Seek returns the first key that is not before the one given, and false if there is none.
func (t Table[K, V]) Seek(tx *Tx, from K) (key K, found bool) {
	bucket := tx.bucket(t.name)
	if bucket == nil {
		return key, false
	}
	raw, _ := bucket.Cursor().Seek(encodeKey(from))
	return decodeKey[K](raw), raw != nil
}

// Pack makes this transaction fill the table's pages, which halves the size of records that arrive in order.
func (t Table[K, V]) Pack(tx *Tx) {
	if bucket := tx.bucket(t.name); bucket != nil {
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

// Save adds or replaces one record in a transaction of its own.
func (t Table[K, V]) Save(db *DB, key K, record V) error {
	return db.Update(func(tx *Tx) error { return t.Put(tx, key, record) })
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

// rawRecord is a record whose checksum is right. It is valid only inside its transaction.
type rawRecord struct{ key, value []byte }

// eachValue visits every record, and makes sure that none is missing.
func (t Table[K, V]) eachValue(tx *Tx, visit func(rawRecord) error) error {
	var sum uint64
	err := tx.each(t.name, func(key, stored []byte) error {
		sum += uint64(storedChecksum(stored))
		value, err := checked(t.name, key, stored)
		if err != nil {
			return t.unlessDerived(err)
		}
		return visit(rawRecord{key, value})
	})
	if err == nil && sum != tx.sum(t.name) {
		return t.unlessDerived(&RecordError{Table: t.Name()})
	}
	return err
}

func (t Table[K, V]) unlessDerived(damage error) error {
	if tables[string(t.name)].derived {
		return nil
	}
	return damage
}

func (t Table[K, V]) decode(key, stored []byte, record *V) error {
	value, err := checked(t.name, key, stored)
	if err == nil && decodeValue(value, record) != nil {
		*record = *new(V)
		return damagedRecord(t.name, key)
	}
	return err
}

func (t Table[K, V]) decodeAll(all []rawRecord) ([]V, []error) {
	records, errs := make([]V, len(all)), make([]error, len(all))
	cores.Each(len(all), func(i int) {
		if decodeValue(all[i].value, &records[i]) != nil {
			errs[i] = damagedRecord(t.name, all[i].key)
		}
	})
	return records, errs
}
