package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// ErrEmpty means that a file holds nothing of a student's.
var ErrEmpty = errors.New("holds no games, settings or drills")

// Verify reads every record, and returns how many each table holds.
func (db *DB) Verify() (records map[string]int, err error) {
	err = db.View(func(tx *Tx) (err error) {
		records, err = readAll(tx)
		return err
	})
	return records, err
}

// Backup writes a consistent copy to a new file, and reads it back. Other programs may go on using the
// database. If the file exists, the error is [fs.ErrExist] and the file is untouched.
func (db *DB) Backup(file string) error {
	db.mu.RLock()
	defer db.mu.RUnlock()
	err := db.copyTo(file)
	if errors.Is(err, ErrEmpty) {
		return fmt.Errorf("the database %s %w", db.path, err)
	}
	if ofFile := new(fs.PathError); errors.As(err, &ofFile) && ofFile.Path == file {
		return err
	}
	return db.explain(err)
}

// Restore replaces the database by a backup, which it first checks and only reads. The old database, sound or
// not, is kept under its own name with a label added; that name is returned, or "" if there was none.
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
	staged := unusedName(fmt.Sprintf("%s.restoring-%d", db.path, os.Getpid()))
	switch err := At(backup).copyTo(staged); {
	case errors.Is(err, ErrDamaged):
		return "", fmt.Errorf("%s is not a kibitz backup, or %w", backup, err)
	case errors.Is(err, ErrEmpty), errors.Is(err, ErrNewer), errors.Is(err, ErrBusy):
		return "", fmt.Errorf("%s %w", backup, err)
	case err != nil:
		return "", err
	}
	kept = unusedName(db.path + "." + label)
	if err := os.Rename(db.path, kept); errors.Is(err, fs.ErrNotExist) {
		kept = ""
	} else if err != nil {
		return "", errors.Join(err, os.Remove(staged))
	}
	if err := os.Rename(staged, db.path); err != nil {
		return "", errors.Join(err, os.Rename(kept, db.path), os.Remove(staged))
	}
	return kept, nil
}

// copyTo leaves a new file that is whole and on the disk, or none.
func (db *DB) copyTo(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	err = db.view(func(tx *Tx) error {
		if SettingsTable.bucket(tx) == nil && Games.bucket(tx) == nil && Cards.bucket(tx) == nil && Repertoires.bucket(tx) == nil {
			return ErrEmpty
		}
		_, err := tx.bolt.WriteTo(file)
		return err
	})
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		// The copy is the one read, so that nobody waits; opening it for writing reads its list of free pages too.
		err = At(path).transact(true, func(tx *Tx) error {
			_, err := readAll(tx)
			return err
		})
	}
	if err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// unusedName returns a path, numbered if it is taken.
func unusedName(path string) string {
	for name, n := path, 2; ; name, n = fmt.Sprintf("%s-%d", path, n), n+1 {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}
