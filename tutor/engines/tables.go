package engines

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"kibitz/engine/syzygy"
	"kibitz/store"
	"kibitz/tutor/install"
)

// tables holds the endgame tables once they have been checked.
type tables struct {
	mu  sync.Mutex
	set *syzygy.Set
}

// Tables returns the endgame tables that the engines probe. They are checked when they are first asked for.
func (e *Engines) Tables() syzygy.Set {
	e.tables.mu.Lock()
	defer e.tables.mu.Unlock()
	if e.tables.set == nil {
		e.tables.set = new(e.OpenTables(e.checkUnlessKnown))
	}
	return *e.tables.set
}

// OpenTables reads the folder of tables afresh, with a check for each file.
func (e *Engines) OpenTables(check func(syzygy.File, string) error) syzygy.Set {
	if e.HasOwnTables() {
		return syzygy.Open(e.options.Syzygy, check)
	}
	if _, err := os.Stat(install.TablesPath(e.home)); errors.Is(err, fs.ErrNotExist) {
		return syzygy.Set{}
	}
	return syzygy.Open(install.TablesPath(e.home), check)
}

// HasOwnTables reports whether the user has named a folder, which takes the place of any tables that are fetched.
func (e *Engines) HasOwnTables() bool { return e.options.Syzygy != "" }

// WantsTables reports whether the small tables are worth fetching.
func (e *Engines) WantsTables() bool {
	return !e.HasOwnTables() && e.Tables().Lacks(install.SmallTables()) != nil
}

// FetchTables installs some tables, for the engines to use from their next search.
func (e *Engines) FetchTables(ctx context.Context, wanted []syzygy.Table, progress install.Progress) (folder string, err error) {
	folder, err = install.Tables(ctx, e.home, wanted, progress)
	e.tables.mu.Lock()
	defer e.tables.mu.Unlock()
	e.tables.set = nil
	return folder, err
}

// largeTable is the size from which a file is not read again at every start, unless it has changed.
const largeTable = 1 << 19

func (e *Engines) checkUnlessKnown(f syzygy.File, path string) error {
	db := e.factors.db
	info, err := os.Stat(path)
	if err != nil || f.Size < largeTable || db == nil {
		return f.Check(path)
	}
	stamp := fmt.Sprint(info.Size(), info.ModTime().UnixNano())
	if known, _ := store.CheckedTables.Load(db, path); known == stamp {
		return nil
	}
	if err = f.Check(path); err == nil {
		_ = store.CheckedTables.Save(db, path, stamp) // which only saves reading it again
	}
	return err
}
