package enginetest

import (
	"os"
	"testing"

	"kibitz/engine/uci"
)

// Stockfish returns the command line of the real engine: KIBITZ_ENGINE, or the one installed. Without
// one the test fails.
func Stockfish(t testing.TB) []string {
	t.Helper()
	command, err := uci.FindStockfish()
	if line := os.Getenv("KIBITZ_ENGINE"); line != "" {
		command, err = uci.ParseCommand(line)
	}
	if err != nil {
		t.Fatalf("the tests need Stockfish (apt install stockfish, brew install stockfish, or set KIBITZ_ENGINE): %v", err)
	}
	return command
}

// Pool returns a pool of real engines that closes with the test.
func Pool(t testing.TB) *uci.Pool {
	t.Helper()
	pool := uci.NewPool(Stockfish(t), 2)
	t.Cleanup(pool.Close)
	return pool
}
