// Package rulestest builds positions for tests.
package rulestest

import (
	"cmp"
	"testing"

	"kibitz/engine/rules"
)

// Position returns the position after the moves, from a FEN or, if that is empty, from the start.
func Position(t testing.TB, fen, moves string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(cmp.Or(fen, rules.StartFEN))
	if err == nil {
		p, err = p.PlayText(moves)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Line returns the moves that a text plays from a position.
func Line(t testing.TB, from *rules.Position, moves string) []rules.Move {
	t.Helper()
	end, err := from.PlayText(moves)
	if err != nil {
		t.Fatal(err)
	}
	_, played := end.Played()
	return played[len(from.History())-1:]
}
