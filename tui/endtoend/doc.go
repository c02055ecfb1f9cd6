// Package endtoend tests the whole program, run as a process in a real pseudo-terminal with real Stockfish.
package endtoend
