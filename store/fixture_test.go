package store

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"go.etcd.io/bbolt"
)

// The fixture was written by the program itself, in format 1, and must never be replaced: it stands for the
// files that students have. A new format adds a fixture of its own.
const firstFormat = "testdata/format1.db"

func TestTheFirstFormatOpensWithEveryRecord(t *testing.T) {
	records, err := At(firstFormat).Verify()
	want := map[string]int{
		"format": 1, "settings": 1, "names": 1, "repertoires": 1, "paces": 1,
		"games": 5, "entries": 5, "fingerprints": 4, "matches": 2, "analyses": 5, "looked": 1, "digests": 4, "strengths": 4,
		"surveys": 4, "observations": 4, "reckonings": 1, "fits": 1, "masteries": 1, "cards": 3, "drillDays": 1,
	}
	if err != nil || !maps.Equal(records, want) {
		t.Errorf("got %#v: %v", records, err)
	}
}

// A renamed field would decode without complaint, and be lost.
func TestTheFirstFormatLosesNoField(t *testing.T) {
	err := At(firstFormat).View(func(tx *Tx) error {
		return tx.bolt.ForEach(func(table []byte, bucket *bbolt.Bucket) error {
			return bucket.ForEach(func(key, raw []byte) error {
				var stored, understood any
				record, err := readers[string(table)](raw)
				if err != nil || !json.Valid(raw) { // a binary form fails by itself if it is not understood
					return err
				}
				again, _ := json.Marshal(record)
				if json.Unmarshal(raw, &stored) != nil || json.Unmarshal(again, &understood) != nil || !within(stored, understood) {
					t.Errorf("%s %q:\n%s\nis read as\n%s", table, key, raw, again)
				}
				return nil
			})
		})
	})
	if err != nil {
		t.Error(err)
	}
}

// within reports whether a JSON value says all that another does.
func within(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		whole, _ := whole.(map[string]any)
		for name, value := range part {
			if !within(value, whole[name]) {
				return false
			}
		}
		return true
	case []any:
		whole, _ := whole.([]any)
		return slices.EqualFunc(part, whole, within)
	}
	return part == whole
}
