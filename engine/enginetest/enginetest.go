// Package enginetest finds what tests need from outside the repository.
package enginetest

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"kibitz/engine/pgn"
)

// Shared returns the path of a file in the folder of public test data, "shared" beside the
// repository, and skips the test if it is not there.
func Shared(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("no shared data: %v", err)
	}
	return path
}

// Unpacked returns the content of a file, which may be compressed.
func Unpacked(t testing.TB, name string) []byte {
	t.Helper()
	packed, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	plain, err := pgn.Decompress(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(plain)
	if err = errors.Join(err, plain.Close()); err != nil {
		t.Fatal(err)
	}
	return content
}
