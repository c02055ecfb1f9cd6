package store

import (
	"encoding"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"

	fastjson "github.com/segmentio/encoding/json"
)

// A stored record is its value followed by a checksum, which also covers its table and its key. The checksums
// of a table add up to its sum, which is stored too: it shows a record that has gone missing, and it changes
// whenever the table does.
const checksumSize = 4

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func checksum(table, key, value []byte) uint32 {
	sum := crc32.Update(0, castagnoli, table)
	sum = crc32.Update(sum, castagnoli, key)
	return crc32.Update(sum, castagnoli, value)
}

// withChecksum returns a value as it is stored. It may append to the value.
func withChecksum(table, key, value []byte) []byte {
	return binary.BigEndian.AppendUint32(value, checksum(table, key, value))
}

// storedChecksum returns the checksum that a stored record claims, or 0 for none.
func storedChecksum(stored []byte) uint32 {
	if len(stored) < checksumSize {
		return 0
	}
	return binary.BigEndian.Uint32(stored[len(stored)-checksumSize:])
}

// checked returns the value in a stored record, unless it has changed since it was written.
func checked(table, key, stored []byte) ([]byte, error) {
	if !isSound(table, key, stored) {
		return nil, damagedRecord(table, key)
	}
	return stored[:len(stored)-checksumSize], nil
}

func isSound(table, key, stored []byte) bool {
	size := len(stored) - checksumSize
	return size >= 0 && checksum(table, key, stored[:size]) == storedChecksum(stored)
}

// RecordError names a record that is damaged. It is an [ErrDamaged], though every other record may be sound.
type RecordError struct {
	Table string
	Game  GameID // that it belongs to, or 0
	Key   string // of any other record; "" if records are missing
}

func damagedRecord(table, key []byte) *RecordError {
	if tables[string(table)].ofGames && len(key) == numberSize {
		return &RecordError{Table: string(table), Game: decodeKey[GameID](key)}
	}
	return &RecordError{Table: string(table), Key: string(key)}
}

func (e *RecordError) Error() string {
	switch {
	case e.Game != 0:
		return fmt.Sprintf("%v (the record of game %d in its table %q)", ErrDamaged, e.Game, e.Table)
	case e.Key != "":
		return fmt.Sprintf("%v (the record %.40q in its table %q)", ErrDamaged, e.Key, e.Table)
	}
	return fmt.Sprintf("%v (its table %q has lost a record)", ErrDamaged, e.Table)
}

// Unwrap returns [ErrDamaged].
func (e *RecordError) Unwrap() error { return ErrDamaged }

// IsDamagedRecord reports whether an error is confined to one record.
func IsDamagedRecord(err error) bool { return errors.As(err, new(*RecordError)) }

func encodeValue(record any) ([]byte, error) {
	if own, ok := record.(encoding.BinaryMarshaler); ok {
		return own.MarshalBinary()
	}
	return json.Marshal(record)
}

func decodeValue(value []byte, record any) error {
	if own, ok := record.(encoding.BinaryUnmarshaler); ok {
		return own.UnmarshalBinary(value)
	}
	return fastjson.Unmarshal(value, record)
}

const numberSize = 8

func encodeKey[K Key](key K) []byte {
	v := reflect.ValueOf(key)
	if v.CanUint() {
		return binary.BigEndian.AppendUint64(nil, v.Uint())
	}
	return []byte(v.String())
}

func decodeKey[K Key](raw []byte) (key K) {
	v := reflect.ValueOf(&key).Elem()
	if !v.CanUint() {
		v.SetString(string(raw))
	} else if len(raw) == numberSize {
		v.SetUint(binary.BigEndian.Uint64(raw))
	}
	return key
}
