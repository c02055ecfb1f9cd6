// Package store keeps the student's records in one bbolt file.
//
// Each kind of record has a [Table], declared in the file named after it. Tables are read and written inside
// [DB.View] and [DB.Update]. bbolt locks other processes out, so the file is open only for the length of a
// transaction: keep them short, with no search or network inside, and never start one inside another.
//
// Records are read by every later version. Adding a field or a table is safe; any other change needs a new
// [FormatVersion] and a migration.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"
)

// FormatVersion is the format of the records that this version writes.
const FormatVersion = 1

// Why a database cannot be used. In each case the file is left as it is.
var (
	ErrDamaged = errors.New("is damaged")
	ErrNewer   = errors.New("was written by a newer kibitz")
	ErrBusy    = errors.New("is in use by another program")
)

// lockPatience outlasts any transaction of another kibitz.
const lockPatience = 5 * time.Second

var format = NewTable[string, int]("format")

// DB is a database file, which need not exist yet. It is safe for concurrent use.
type DB struct {
	path   string
	mu     sync.RWMutex // spares this process's own transactions the file lock's polling
	copies sync.Map     // of *sharedCopy, by the name of a table
}

// Tx is a transaction. It is valid only inside the function that it is given to.
type Tx struct {
	bolt    *bbolt.Tx // nil reads as an empty database
	db      *DB
	touched []string // the tables that it has changed
}

// At returns the database in a file. It opens nothing.
func At(path string) *DB { return &DB{path: path} }

// Path returns the name of the file.
func (db *DB) Path() string { return db.path }

// View reads a consistent snapshot. It creates and changes nothing.
func (db *DB) View(read func(*Tx) error) error {
	db.mu.RLock()
	defer db.mu.RUnlock()
	return db.explain(db.view(read))
}

// Update makes all of a function's changes or, if it fails, none. They are on the disk when it returns.
func (db *DB) Update(write func(*Tx) error) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	// Opening for writing reads more of the file, and cannot be undone if that faults.
	if err := db.view(func(*Tx) error { return nil }); err != nil {
		return db.explain(err)
	}
	if err := db.makeFolder(); err != nil {
		return err
	}
	return db.explain(db.transact(true, func(tx *Tx) error {
		if !format.Has(tx, "version") {
			if err := format.Put(tx, "version", FormatVersion); err != nil {
				return err
			}
		}
		return write(tx)
	}))
}

func (db *DB) makeFolder() error {
	if err := os.MkdirAll(filepath.Dir(db.path), 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	return nil
}

// unborn reports whether nothing was ever written to the file.
func (db *DB) unborn() bool {
	info, err := os.Stat(db.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}

func (db *DB) view(read func(*Tx) error) error {
	if db.unborn() {
		return read(&Tx{})
	}
	return db.transact(false, read)
}

// transact holds the file for one transaction. bbolt meets damage with a panic or a memory fault.
func (db *DB) transact(writable bool, work func(*Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			if !fromDamage(fault) {
				panic(fault)
			}
			err = fmt.Errorf("%w (%.80v)", ErrDamaged, fault)
		}
	}()
	creating := writable && db.unborn()
	file, err := bbolt.Open(db.path, 0o600, &bbolt.Options{ReadOnly: !writable, Timeout: lockPatience})
	var ofSystem *fs.PathError
	switch {
	case errors.Is(err, berrors.ErrTimeout):
		return ErrBusy
	case errors.As(err, &ofSystem):
		if creating && ofSystem.Op == "write" {
			_ = os.Truncate(db.path, 0) // half a header, left by a full disk, would read as damage
		}
		fallthrough
	case errors.As(err, new(syscall.Errno)):
		return fmt.Errorf("cannot use the database: %w", err)
	case err != nil:
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	run := file.View
	if writable {
		run = file.Update
	}
	return run(func(bolt *bbolt.Tx) error {
		tx := &Tx{bolt: bolt, db: db}
		if err := db.check(tx); err != nil {
			return err
		}
		return work(tx)
	})
}

// fromDamage reports whether the panic that is being recovered is a memory fault or bbolt's own. One from a
// transaction's work is a bug, and must not send the student to a backup.
func fromDamage(fault any) bool {
	if _, ofMemory := fault.(interface{ Addr() uintptr }); ofMemory {
		return true
	}
	var callers [64]uintptr
	const recovering = 3 // runtime.Callers, this function and the deferred one
	frames := runtime.CallersFrames(callers[:runtime.Callers(recovering, callers[:])])
	for {
		frame, more := frames.Next()
		if inBolt := strings.HasPrefix(frame.Function, "go.etcd.io/bbolt"); inBolt || !more || strings.HasPrefix(frame.Function, "kibitz/") {
			return inBolt
		}
	}
}

func (db *DB) check(tx *Tx) error {
	if info, err := os.Stat(db.path); err == nil && info.Size() < tx.bolt.Size() {
		return fmt.Errorf("%w (it is cut short)", ErrDamaged)
	}
	version, _, err := format.Get(tx, "version")
	if version > FormatVersion {
		return ErrNewer
	}
	return err
}

// explain names the file and the way out.
func (db *DB) explain(err error) error {
	if errors.Is(err, syscall.ENOSPC) {
		return fmt.Errorf("%w; what was saved before is safe: make room and try again", err)
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return fmt.Errorf("%w; allow access to it, or name another data folder with KIBITZ_HOME", err)
	}
	for cause, advice := range map[error]string{
		ErrDamaged: "it was left as it is: `kibitz restore` a backup, or move it away to start afresh",
		ErrNewer:   "upgrade kibitz to open it",
		ErrBusy:    "try again when that has finished",
	} {
		if errors.Is(err, cause) {
			return fmt.Errorf("the database %s %w; %s", db.path, err, advice)
		}
	}
	return err
}
