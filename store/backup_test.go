package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

func backedUp(t *testing.T, db *DB) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "backup.db")
	if err := db.Backup(file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestABackupIsConsistentWhileAnotherHolderWrites(t *testing.T) {
	db := filled(t)
	var writer errgroup.Group
	writer.Go(func() (err error) {
		for id := GameID(1); id <= 20; id++ {
			err = errors.Join(err, At(db.Path()).Update(func(tx *Tx) error { return DeleteGame(tx, id) }))
		}
		return err
	})
	for range 3 {
		if records, err := At(backedUp(t, db)).Verify(); err != nil || records["games"] < 280 || records["games"] != records["analyses"] {
			t.Errorf("the backup holds %v: %v", records, err)
		}
	}
	if err := writer.Wait(); err != nil {
		t.Error(err)
	}
}

func TestABackupOverwritesNothingAndNeedsSomethingToCopy(t *testing.T) {
	db := filled(t)
	for _, taken := range []string{backedUp(t, db), db.Path()} {
		err := db.Backup(taken)
		if records, _ := At(taken).Verify(); !errors.Is(err, fs.ErrExist) || records["games"] != 300 {
			t.Errorf("got %v, leaving %v", err, records)
		}
	}
	dir := t.TempDir()
	err := At(filepath.Join(dir, "none.db")).Backup(filepath.Join(dir, "backup.db"))
	if left, _ := os.ReadDir(dir); !errors.Is(err, ErrEmpty) || len(left) > 0 {
		t.Errorf("got %v, leaving %v", err, left)
	}
}

func TestRestoringKeepsEachOldDatabaseEvenADamagedOne(t *testing.T) {
	db := filled(t)
	backup := backedUp(t, db)
	if err := os.Truncate(db.Path(), 5000); err != nil {
		t.Fatal(err)
	}
	first, err := db.Restore(backup, "old")
	second, again := db.Restore(backup, "old")
	damaged, _ := os.ReadFile(first)
	if records, _ := db.Verify(); err != nil || again != nil || records["games"] != 300 || len(damaged) != 5000 || second != db.Path()+".old-2" {
		t.Errorf("kept %s and %s, and restored %v: %v, %v", first, second, records, err, again)
	}
	if kept, err := At(filepath.Join(t.TempDir(), "new", "kibitz.db")).Restore(backup, "old"); kept != "" || err != nil {
		t.Errorf("into a new folder: kept %q, %v", kept, err)
	}
}

func TestRestoringABadFileChangesNothing(t *testing.T) {
	db, newer, other := filled(t), filled(t), At(filepath.Join(t.TempDir(), "other.db"))
	err := newer.Update(writeNewerFormat)
	if err = errors.Join(err, other.Update(func(*Tx) error { return nil })); err != nil {
		t.Fatal(err)
	}
	read := func(path string) []byte {
		content, _ := os.ReadFile(path)
		return content
	}
	before, whole := read(db.Path()), read(backedUp(t, db))
	for want, content := range map[string][]byte{
		"not a kibitz backup": []byte("1. e4 e5"),
		"cut short":           whole[:len(whole)-1],
		"of game 299":         bytes.Replace(whole, []byte(`{"id":299,`), []byte(`{"id":2?9,`), 1),
		"newer kibitz":        read(newer.Path()),
		"holds no games":      read(other.Path()),
	} {
		file := filepath.Join(t.TempDir(), "backup.db")
		if err := os.WriteFile(file, content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := db.Restore(file, "old")
		if left, _ := os.ReadDir(filepath.Dir(db.Path())); err == nil || !strings.Contains(err.Error(), want) || len(left) != 1 || !bytes.Equal(read(db.Path()), before) {
			t.Errorf("want %q, got %v, leaving %v", want, err, left)
		}
	}
}
