package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"kibitz/engine/enginetest"
)

// The fixtures were written by the released program, and must never be replaced: they stand for the files that
// students have. A new format adds a fixture of its own.
var firstFormat = []string{"testdata/format1.db", "testdata/format1-month.db.gz"}

// copyOf returns a database with the content of a fixture.
func copyOf(t *testing.T, fixture string) *DB {
	t.Helper()
	db := At(filepath.Join(t.TempDir(), "kibitz.db"))
	if err := os.WriteFile(db.Path(), enginetest.Unpacked(t, fixture), 0o600); err != nil {
		t.Fatal(err)
	}
	return db
}

// leftBehind lists what format 1 held that is derived, by table or by field.
var leftBehind = []string{"format", "stamps", "entries", "observations", "digests", "strengths", "fits", "reckonings", "moves", "b", "ease", "fixed", "mastery"}

// A renamed field would decode without complaint, and be lost.
func TestAnUpgradeLosesNoRecordAndNoField(t *testing.T) {
	for _, fixture := range firstFormat {
		db := copyOf(t, fixture)
		if err := db.View(func(*Tx) error { return nil }); !errors.Is(err, ErrOlder) {
			t.Errorf("%s before its upgrade: %v", fixture, err)
		}
		kept, err := db.Upgrade(func() {})
		if content, _ := os.ReadFile(kept); err != nil || !bytes.Equal(content, enginetest.Unpacked(t, fixture)) {
			t.Fatalf("%s was not kept as it was: %v", fixture, err)
		}
		err = withFile(kept, false, func(file *bbolt.DB) error {
			return file.View(func(old *bbolt.Tx) error {
				return db.View(func(tx *Tx) error { return compareTables(t, old, tx) })
			})
		})
		if again, failure := db.Upgrade(func() { t.Error("it was upgraded twice") }); errors.Join(err, failure) != nil || again != "" {
			t.Error(err, failure)
		}
	}
}

func compareTables(t *testing.T, old *bbolt.Tx, tx *Tx) error {
	return old.ForEach(func(table []byte, bucket *bbolt.Bucket) error {
		if slices.Contains(leftBehind, string(table)) {
			return nil
		}
		if got := tx.bucket(table).Sequence(); got != bucket.Sequence() {
			t.Errorf("%s has numbered %d records, and had %d", table, got, bucket.Sequence())
		}
		return bucket.ForEach(func(key, before []byte) error {
			record := tables[string(table)].newRecord()
			value, err := checked(table, key, tx.get(table, key))
			err = cmp.Or(err, json.Unmarshal(value, record))
			after, _ := json.Marshal(record)
			var stored, understood any
			err = errors.Join(err, json.Unmarshal(before, &stored), json.Unmarshal(after, &understood))
			isRescaled := bytes.Contains(before, []byte(`"scale":0.5,`))
			if err == nil && !within(stored, understood) && !isRescaled {
				t.Errorf("%s %q:\n%s\nis read as\n%s", table, key, before, after)
			}
			return err
		})
	})
}

func TestARecordThatWasDamagedIsCarriedOverAsSuch(t *testing.T) {
	db := copyOf(t, firstFormat[1])
	whole, _ := os.ReadFile(db.Path())
	if err := os.WriteFile(db.Path(), bytes.ReplaceAll(whole, []byte(`{"id":7,"pgn"`), []byte(`{"id":7;"pgn"`)), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := db.Upgrade(func() {})
	counts, damage := db.Verify()
	if err != nil || counts["games"] != 27 || !strings.Contains(fmt.Sprint(damage), "game 7 ") {
		t.Errorf("%v, %v: %v", err, counts, damage)
	}
}

func TestSeveralProgramsUpgradeOneFileOnce(t *testing.T) {
	path := copyOf(t, firstFormat[1]).Path()
	var programs errgroup.Group
	for range 4 {
		programs.Go(func() error {
			db := At(path)
			_, err := db.Upgrade(func() {})
			_, unsaved := Games.Change(db, 1, func(g *Game) { g.Notes[0] += "x" })
			return errors.Join(err, unsaved)
		})
	}
	err := programs.Wait()
	g, _ := Games.Load(At(path), 1)
	if files, _ := os.ReadDir(filepath.Dir(path)); err != nil || g.Notes[0] != "xxxx" || len(files) != 2 {
		t.Errorf("%v: the note is %q, and the files are %v", err, g.Notes[0], files)
	}
}

// within reports whether a JSON value says all that another does.
func within(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		whole, _ := whole.(map[string]any)
		for name, value := range part {
			isDropped := whole[name] == nil && (slices.Contains(leftBehind, name) || name == "scale")
			if !isDropped && !within(value, whole[name]) {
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
