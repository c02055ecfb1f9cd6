// Package enginetest finds what tests need from outside the repository.
package enginetest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"testing"

	"kibitz/engine/pgn"
)

// sources says how to get each part of the public data that benchmarks read.
var sources = map[string]string{
	"data/games/rated.pgn.zst": "take the first 30,000 games or so of a month's file from https://database.lichess.org",
	"data/games/unseen.pgn.zst": "take some hundreds of games from https://database.lichess.org, " +
		"and put \"unseen\" before the names of the players whose moves are to count",
	"data/puzzles": "take the first 15,000 lines or so of https://database.lichess.org/lichess_db_puzzle.csv.zst, and compress them with zstd",
	"data/maia":    "`kibitz setup maia` fetches the networks, into maia-v1 in the data folder",
	"data/syzygy":  "`kibitz setup syzygy` fetches the tables, into syzygy in the data folder",
}

// Shared returns the path of a file in the folder of public data: KIBITZ_SHARED, or "shared" beside the repository.
// If it is not there the test is skipped. A benchmark then says so, which `go test` does only with -v.
func Shared(t testing.TB, name string) string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	folder := cmp.Or(os.Getenv("KIBITZ_SHARED"), filepath.Join(filepath.Dir(here), "..", "..", "..", "shared"))
	file := filepath.Join(folder, filepath.FromSlash(name))
	if _, err := os.Stat(file); err != nil {
		reason := "needs " + file
		if source := cmp.Or(sources[name], sources[path.Dir(name)]); source != "" {
			reason += ": " + source
		}
		if _, isBenchmark := t.(*testing.B); isBenchmark {
			fmt.Printf("SKIPPED %s %s\n", t.Name(), reason)
		}
		t.Skip(reason)
	}
	return file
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
