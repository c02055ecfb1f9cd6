// Package store keeps the student's records in one bbolt file.
//
// Each kind of record has a [Table], declared in the file named after it. Tables are read and written inside
// [DB.View] and [DB.Update]. bbolt locks other processes out, so the file is open only for the length of a
// transaction: keep them short, with no search or network inside, and never start one inside another.
//
// Most tables hold what the student did or what the engine said, and are read by every later version. Adding a
// field or a table is safe; any other change needs a new [FormatVersion] and a migration. The rest are
// [Derived], and may be thrown away.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"sync"
	"syscall"
)

// FormatVersion is the format of the records that this version writes.
const FormatVersion = 2

// Why a database cannot be used. In each case the file is left as it is.
var (
	ErrDamaged = errors.New("is damaged")
	ErrNewer   = errors.New("was written by a newer kibitz")
	ErrOlder   = errors.New("is in an older format")
	ErrBusy    = errors.New("is in use by another program")
)

// DB is a database file, which need not exist yet. It is safe for concurrent use.
type DB struct {
	path   string
	mu     sync.RWMutex // spares this process's own transactions the file lock's polling
	copies sync.Map     // of *sharedCopy, by the name of a table
}

// At returns the database in a file. It opens nothing.
func At(path string) *DB { return &DB{path: path} }

// Path returns the name of the file.
func (db *DB) Path() string { return db.path }

// View reads a consistent snapshot. It creates and changes nothing.
func (db *DB) View(read func(*Tx) error) error {
	db.mu.RLock()
	defer db.mu.RUnlock()
	if !exists(db.path) {
		return read(&Tx{})
	}
	return db.explain(db.transact(false, read))
}

// Update makes all of a function's changes or, if it fails, none. They are on the disk when it returns.
func (db *DB) Update(write func(*Tx) error) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	if !exists(db.path) {
		if err := db.create(); err != nil {
			return db.explain(err)
		}
	}
	// Opening for writing reads more of the file, and cannot be undone if that faults.
	if err := db.transact(false, func(*Tx) error { return nil }); err != nil {
		return db.explain(err)
	}
	return db.explain(db.transact(true, write))
}

// transact runs one transaction on a file in the present format.
func (db *DB) transact(writable bool, work func(*Tx) error) error {
	return db.transactAnyFormat(writable, func(tx *Tx) error {
		switch version, err := formatOf(tx); {
		case err != nil:
			return err
		case version < FormatVersion:
			return ErrOlder
		}
		return work(tx)
	})
}

// The format is a bare number under this table and key, as every version can read.
var formatTable, formatKey = []byte("format"), []byte("version")

// formatOf returns the format of a file, unless it is one that this version cannot read.
func formatOf(tx *Tx) (int, error) {
	text := tx.get(formatTable, formatKey)
	if text == nil && tx.bucket(sumsTable) == nil {
		return 1, nil // which wrote its number with the first record
	}
	version, err := strconv.Atoi(string(text))
	switch {
	case err != nil || version < 1:
		return 0, fmt.Errorf("%w (its format cannot be read)", ErrDamaged)
	case version > FormatVersion:
		return 0, ErrNewer
	}
	return version, nil
}

func writeFormat(tx *Tx) error {
	bucket, err := tx.makeBucket(formatTable)
	if err != nil {
		return err
	}
	return bucket.Put(formatKey, []byte(strconv.Itoa(FormatVersion)))
}

// explain names the file and the way out.
func (db *DB) explain(err error) error {
	var advice string
	record, _ := errors.AsType[*RecordError](err)
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("%w; what was saved before is safe: make room and try again", err)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w; allow access to it, or name another data folder with KIBITZ_HOME", err)
	case record != nil && record.Game != 0:
		advice = "`kibitz restore` a backup, or delete that game in Games and import it again"
	case errors.Is(err, ErrDamaged):
		advice = "it was left as it is: `kibitz restore` a backup, or move it away to start afresh"
	case errors.Is(err, ErrNewer):
		advice = "upgrade kibitz to open it"
	case errors.Is(err, ErrOlder):
		advice = "start kibitz again to upgrade it"
	case errors.Is(err, ErrBusy):
		advice = "try again when that has finished, or resume a kibitz that is stopped"
	default:
		return err
	}
	return fmt.Errorf("the database %s %w; %s", db.path, err, advice)
}
