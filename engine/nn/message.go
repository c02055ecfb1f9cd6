package nn

import (
	"iter"

	"google.golang.org/protobuf/encoding/protowire"
)

// message is a protobuf message in wire format. Fields are found by scanning, so that a file of
// very many fields costs no memory.
type message []byte

// wellFormed reports whether the message is a whole number of fields.
func (m message) wellFormed() bool {
	for len(m) > 0 {
		_, _, size := protowire.ConsumeField(m)
		if size < 0 {
			return false
		}
		m = m[size:]
	}
	return true
}

// all yields the encoded value of each field with a number and type, as far as the message is well formed.
func (m message) all(number protowire.Number, kind protowire.Type) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := m; len(rest) > 0; {
			n, k, size := protowire.ConsumeField(rest)
			if size < 0 {
				return
			}
			if _, _, tag := protowire.ConsumeTag(rest); n == number && k == kind && !yield(rest[tag:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

func (m message) first(number protowire.Number, kind protowire.Type) []byte {
	for value := range m.all(number, kind) {
		return value
	}
	return nil
}

// The next three return a field's value, or zero if it is absent.

func (m message) bytes(number protowire.Number) []byte {
	value, _ := protowire.ConsumeBytes(m.first(number, protowire.BytesType))
	return value
}

func (m message) varint(number protowire.Number) uint64 {
	value, _ := protowire.ConsumeVarint(m.first(number, protowire.VarintType))
	return value
}

func (m message) fixed32(number protowire.Number) uint32 {
	value, _ := protowire.ConsumeFixed32(m.first(number, protowire.Fixed32Type))
	return value
}
