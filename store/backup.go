package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"go.etcd.io/bbolt"
)

// ErrEmpty means that a file holds nothing of a student's.
var ErrEmpty = errors.New("holds no games, settings or drills")

// Backup writes a consistent copy to a new file, which gets its name only once it has been read back. Other
// programs may go on using the database. If the file exists, the error is [fs.ErrExist] and the file is untouched.
func (db *DB) Backup(file string) error {
	if _, err := os.Lstat(file); err == nil {
		return fs.ErrExist
	}
	db.mu.RLock()
	defer db.mu.RUnlock()
	draft := draftOf(file)
	defer discard(draft)
	err := db.copyTo(draft)
	ofFile, _ := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return publish(draft, file)
	case errors.Is(err, ErrEmpty):
		return fmt.Errorf("the database %s %w", db.path, err)
	case ofFile != nil && ofFile.Path == draft:
		return fmt.Errorf("cannot write %s: %w", file, ofFile.Err)
	}
	return db.explain(err)
}

// Restore replaces the database by a backup of any format, which it first checks and only reads. The old
// database, sound or not, is kept under its own name with a label added; that name is returned, or "" if there
// was none.
func (db *DB) Restore(backup, label string) (kept string, err error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if info, err := os.Stat(backup); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file", backup)
	}
	if err := db.makeFolder(); err != nil {
		return "", err
	}
	draft := draftOf(db.path)
	defer discard(draft)
	switch err := At(backup).copyTo(draft); {
	case errors.Is(err, ErrDamaged):
		return "", fmt.Errorf("%s is not a kibitz backup, or %w", backup, err)
	case errors.Is(err, ErrEmpty), errors.Is(err, ErrNewer), errors.Is(err, ErrBusy):
		return "", fmt.Errorf("%s %w", backup, err)
	case err != nil:
		return "", err
	}
	if exists(db.path) {
		kept = unusedName(db.path + "." + label)
		if err := publish(db.path, kept); err != nil {
			return "", err
		}
	}
	return kept, os.Rename(draft, db.path)
}

// copyTo writes the database to a draft in the present format, and reads that back.
func (db *DB) copyTo(draft string) error {
	if !exists(db.path) {
		return ErrEmpty
	}
	var file *os.File
	err := db.transactAnyFormat(false, func(tx *Tx) error {
		version, err := formatOf(tx)
		switch {
		case err != nil:
			return err
		case !holdsStudent(tx):
			return ErrEmpty
		case version < FormatVersion:
			_, err = migrate(tx, draft)
			return err
		}
		if file, err = os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err == nil {
			_, err = tx.bolt.WriteTo(file)
		}
		return err
	})
	if file != nil {
		err = errors.Join(err, file.Sync(), file.Close())
	}
	if err == nil {
		_, err = readBack(draft)
	}
	return err
}

func holdsStudent(tx *Tx) bool {
	return slices.ContainsFunc([][]byte{SettingsTable.name, Games.name, Cards.name, Repertoires.name, Sheets.name}, func(table []byte) bool {
		return tx.bucket(table) != nil
	})
}

// readBack verifies a draft. Opening it for writing reads its list of free pages too. It is then opened afresh for
// each slice, so that all of it is never mapped in at once.
func readBack(draft string) (map[string]int, error) {
	if err := withFile(draft, true, func(*bbolt.DB) error { return nil }); err != nil {
		return nil, err
	}
	return verify(func(read func(*Tx) error) error {
		return withFile(draft, false, func(file *bbolt.DB) error { return At(draft).run(file, false, read) })
	})
}
