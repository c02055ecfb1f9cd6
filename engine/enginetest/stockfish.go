package enginetest

import (
	"errors"
	"os"
	"testing"

	"kibitz/engine/uci"
)

// Stockfish returns the command line of the real engine: KIBITZ_ENGINE, or the one installed. Without
// one the test fails.
func Stockfish(t testing.TB) []string {
	t.Helper()
	command, err := FindStockfish()
	if err != nil {
		t.Fatal(err)
	}
	return command
}

// FindStockfish is Stockfish for a TestMain. Its error says how to get one.
func FindStockfish() ([]string, error) {
	if line := os.Getenv("KIBITZ_ENGINE"); line != "" {
		return uci.ParseCommand(line)
	}
	command, err := uci.FindStockfish()
	if err != nil { // whose advice, `kibitz setup`, would not help: the tests have data folders of their own
		return nil, errors.New("the tests need Stockfish: `apt install stockfish` or `brew install stockfish`, or set KIBITZ_ENGINE to its path")
	}
	return command, nil
}

// Pool returns a pool of real engines that closes with the test.
func Pool(t testing.TB) *uci.Pool {
	t.Helper()
	pool := uci.NewPool(Stockfish(t), 2)
	t.Cleanup(pool.Close)
	return pool
}
