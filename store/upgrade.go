package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"go.etcd.io/bbolt"
)

// Upgrade brings a database of an older format to the present one, and returns the name under which the old file
// is kept, or "" if there was nothing to do. It calls begin before it starts.
//
// The old file is read in one transaction and never written. The new one is read back, and then takes its place
// in one step, so a kill at any moment leaves the one or the other, whole.
func (db *DB) Upgrade(begin func()) (kept string, err error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if !exists(db.path) {
		return "", nil
	}
	if err := db.transact(false, func(*Tx) error { return nil }); !errors.Is(err, ErrOlder) {
		return "", db.explain(err)
	}
	begin()
	readAhead(db.path)
	if kept, err = db.upgrade(); err != nil {
		return "", db.explain(fmt.Errorf("could not be upgraded, and is as it was: %w", err))
	}
	return kept, nil
}

func (db *DB) upgrade() (kept string, err error) {
	draft := draftOf(db.path)
	defer discard(draft)
	// Opening for writing keeps other programs out, those that would upgrade too.
	err = withFile(db.path, true, func(file *bbolt.DB) error {
		var version int
		err := db.run(file, false, func(tx *Tx) (err error) {
			if version, err = formatOf(tx); err != nil || version == FormatVersion {
				return err
			}
			db.discardDrafts()
			return migrateAndReadBack(tx, draft)
		})
		if err != nil || version == FormatVersion {
			return err
		}
		if runtime.GOOS == "windows" { // which renames no open file
			if err := file.Close(); err != nil {
				return err
			}
		}
		if kept, err = db.keepAs(fmt.Sprint(db.path, ".format", version)); err != nil {
			return err
		}
		return os.Rename(draft, db.path)
	})
	return kept, err
}

func migrateAndReadBack(old *Tx, draft string) error {
	written, err := migrate(old, draft)
	if err != nil {
		return err
	}
	read, err := readBack(draft)
	if err != nil && !IsDamagedRecord(err) { // a record that was damaged before is carried over as such
		return err
	}
	if !maps.Equal(read, written) {
		return fmt.Errorf("the new file holds %v, and not %v", read, written)
	}
	return nil
}

// keepAs gives the file a second name like the one asked for, and returns it.
func (db *DB) keepAs(name string) (string, error) {
	present, err := os.Stat(db.path)
	if err != nil {
		return "", err
	}
	if earlier, err := os.Stat(name); err == nil && os.SameFile(present, earlier) { // by an upgrade that was killed
		return name, nil
	}
	name = unusedName(name)
	return name, publish(db.path, name)
}

// discardDrafts removes what upgrades that were killed have left.
func (db *DB) discardDrafts() {
	folder, name := filepath.Split(db.path)
	files, _ := os.ReadDir(cmp.Or(folder, "."))
	for _, file := range files {
		if strings.HasPrefix(file.Name(), name+draftSuffix) {
			discard(filepath.Join(folder, file.Name()))
		}
	}
}
