package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"
)

const (
	// lockPatience outlasts any transaction of another kibitz.
	lockPatience = 5 * time.Second
	// lockPoll is how often a program that waits for the file tries again.
	lockPoll = time.Millisecond
	// After holding the file for longHold, a program leaves it free for long enough to let another in.
	longHold, turnGap = 10 * time.Millisecond, 4 * lockPoll
)

var (
	// holding is read-locked by each transaction of this process.
	holding sync.RWMutex
	// freeUntil is when this process may next hold a file, in Unix nanoseconds.
	freeUntil atomic.Int64
)

// BetweenTransactions calls a function while this process holds no database. A process that is to be
// suspended uses it, so that it does not lock others out meanwhile.
func BetweenTransactions(call func()) {
	holding.Lock()
	defer holding.Unlock()
	call()
}

// transactAnyFormat holds the file for one transaction.
func (db *DB) transactAnyFormat(writable bool, work func(*Tx) error) error {
	time.Sleep(min(time.Until(time.Unix(0, freeUntil.Load())), turnGap))
	holding.RLock()
	defer holding.RUnlock()
	return withFile(db.path, writable, func(file *bbolt.DB) error {
		began := time.Now()
		err := db.run(file, writable, work)
		if time.Since(began) > longHold {
			freeUntil.Store(time.Now().Add(turnGap).UnixNano())
		}
		return err
	})
}

// run runs one transaction on an open file.
func (db *DB) run(file *bbolt.DB, writable bool, work func(*Tx) error) error {
	begin := file.View
	if writable {
		begin = file.Update
	}
	return begin(func(bolt *bbolt.Tx) error {
		if info, err := os.Stat(file.Path()); err == nil && info.Size() < bolt.Size() {
			return fmt.Errorf("%w (it is cut short)", ErrDamaged)
		}
		tx := newTx(bolt, db)
		if err := work(tx); err != nil {
			return err
		}
		return tx.saveSums()
	})
}

// withFile lends a database file, locked. bbolt meets damage with a panic or a memory fault.
func withFile(path string, writable bool, use func(*bbolt.DB) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			if !fromDamage(fault) {
				panic(fault)
			}
			err = fmt.Errorf("%w (%.80v)", ErrDamaged, fault)
		}
	}()
	file, err := open(path, writable)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	return use(file)
}

// open waits for a file's lock. It opens the name afresh at each try, as an upgrade may put another file there.
func open(path string, writable bool) (*bbolt.DB, error) {
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return nil, fmt.Errorf("%w (it is cut to no bytes)", ErrDamaged)
	}
	// Tries are counted, and not time, so that a program that was suspended meanwhile does not give up.
	for range lockPatience / lockPoll {
		file, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: !writable, Timeout: time.Nanosecond})
		switch {
		case err == nil:
			return file, nil
		case errors.Is(err, berrors.ErrTimeout):
			time.Sleep(lockPoll)
		case errors.As(err, new(*fs.PathError)), errors.As(err, new(syscall.Errno)):
			return nil, fmt.Errorf("cannot use the database: %w", err)
		default:
			return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
		}
	}
	return nil, ErrBusy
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
		inBolt := strings.HasPrefix(frame.Function, "go.etcd.io/bbolt")
		if inBolt || !more || strings.HasPrefix(frame.Function, "kibitz/") {
			return inBolt
		}
	}
}

// create makes an empty database, unless another program does so first.
func (db *DB) create() error {
	if err := db.makeFolder(); err != nil {
		return err
	}
	draft := draftOf(db.path)
	defer discard(draft)
	err := withFile(draft, true, func(file *bbolt.DB) error { return db.run(file, true, writeFormat) })
	if err == nil {
		err = publish(draft, db.path)
	}
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

func (db *DB) makeFolder() error {
	if err := os.MkdirAll(filepath.Dir(db.path), 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder: %w", err)
	}
	return nil
}

// draftSuffix marks a file that is still being written. A file gets its real name only once it is whole.
const draftSuffix = ".unfinished-"

func draftOf(path string) string { return path + draftSuffix + strconv.FormatUint(rand.Uint64(), 36) }

// discard removes a draft, if it is still there.
func discard(draft string) { _ = os.Remove(draft) }

// publish gives a draft its real name. If that is taken, the error is [fs.ErrExist].
func publish(draft, path string) error {
	err := os.Link(draft, path)
	if err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Rename(draft, path) // a memory stick has no links
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// unusedName returns a path, numbered if it is taken.
func unusedName(path string) string {
	name := path
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d", path, n)
	}
}
