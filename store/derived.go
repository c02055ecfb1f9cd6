package store

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"slices"
)

// Revision names the state of all that is stored of a game. It follows from the records themselves, so nobody
// has to remember to change it. The zero Revision is a game that is not stored.
type Revision uint64

// revisions saves a list of games from looking at their records, which are large.
var revisions = newTable[GameID, Revision]("revisions", tableKind{derived: true})

// newSourceTable returns a table whose records make up their game's revision.
func newSourceTable[V any](name string) Table[GameID, V] {
	sources = append(sources, []byte(name))
	slices.SortFunc(sources, bytes.Compare)
	return newTable[GameID, V](name, tableKind{source: true})
}

var sources [][]byte

// revisionFromSources works a revision out from the checksums of a game's records.
func revisionFromSources(tx *Tx, key []byte) Revision {
	if tx.get(Games.name, key) == nil {
		return 0
	}
	hash := fnv.New64a()
	for _, table := range sources {
		_, _ = hash.Write(binary.BigEndian.AppendUint32(nil, storedChecksum(tx.get(table, key))))
	}
	return Revision(hash.Sum64())
}

// revise stores the revision of a game, one of whose records has changed.
func revise(tx *Tx, key []byte) error {
	revision := revisionFromSources(tx, key)
	if revision == 0 {
		return tx.set(revisions.name, key, nil)
	}
	value, _ := revision.MarshalBinary()
	return tx.set(revisions.name, key, withChecksum(revisions.name, key, value))
}

// RevisionOf returns a game's revision.
func RevisionOf(tx *Tx, id GameID) Revision {
	if revision, found, _ := revisions.Get(tx, id); found {
		return revision
	}
	return revisionFromSources(tx, encodeKey(id))
}

// RevisionsSum returns a number that changes whenever any game's revision does.
func RevisionsSum(tx *Tx) uint64 { return revisions.Sum(tx) }

// GameRevision is a stored game with its revision.
type GameRevision struct {
	Game     GameID
	Revision Revision
}

// Revisions lists every stored game in the order of their numbers.
func Revisions(tx *Tx) (all []GameRevision) {
	var sum uint64
	all = make([]GameRevision, 0, revisions.Count(tx))
	err := tx.each(revisions.name, func(key, stored []byte) error {
		value, err := checked(revisions.name, key, stored)
		if err == nil {
			sum += uint64(storedChecksum(stored))
			all = append(all, GameRevision{GameID(binary.BigEndian.Uint64(key)), Revision(binary.BigEndian.Uint64(value))})
		}
		return err
	})
	if err == nil && sum == RevisionsSum(tx) {
		return all
	}
	all = nil
	for _, id := range Games.Keys(tx) {
		all = append(all, GameRevision{id, RevisionOf(tx, id)})
	}
	return all
}

// MarshalBinary implements encoding.BinaryMarshaler.
func (r Revision) MarshalBinary() ([]byte, error) {
	return binary.BigEndian.AppendUint64(nil, uint64(r)), nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (r *Revision) UnmarshalBinary(value []byte) error {
	_, err := binary.Decode(value, binary.BigEndian, (*uint64)(r))
	return err
}

// Stamp names all that something was derived from.
type Stamp struct {
	Revision Revision `json:"revision"`
	Basis    uint64   `json:"basis"`            // the code's signature, the curve and the model
	Rating   int      `json:"rating,omitempty"` // the student's, if it stood in for ratings that the game lacks
}

// Derived is a value that can be made again from a game. Its form may change freely.
type Derived[V any] struct {
	Stamp Stamp
	Value V
}

// NewDerivedTable returns a table of what is derived from each game. Call it at package level.
func NewDerivedTable[V any](name string) Table[GameID, Derived[V]] {
	return newTable[GameID, Derived[V]](name, tableKind{derived: true})
}

const stampSize = 3 * numberSize

// MarshalBinary returns the stamp and then the value.
func (d Derived[V]) MarshalBinary() ([]byte, error) {
	value, err := encodeValue(d.Value)
	out := make([]byte, 0, stampSize+len(value)+checksumSize)
	for _, n := range [...]uint64{uint64(d.Stamp.Revision), d.Stamp.Basis, uint64(d.Stamp.Rating)} {
		out = binary.BigEndian.AppendUint64(out, n)
	}
	return append(out, value...), err
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (d *Derived[V]) UnmarshalBinary(raw []byte) error {
	if len(raw) < stampSize {
		return errCutShort
	}
	number := func(i int) uint64 { return binary.BigEndian.Uint64(raw[i*numberSize:]) }
	d.Stamp = Stamp{Revision(number(0)), number(1), int(number(2))}
	return decodeValue(raw[stampSize:], &d.Value)
}
