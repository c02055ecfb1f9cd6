package review

import (
	"cmp"
	"slices"

	"kibitz/engine/rules"
)

// CriticalMoments returns the indices of the given sides' mistakes and blunders, the most instructive first.
// It leaves out those in hopeless positions.
func CriticalMoments(moves []Move, sides ...rules.Color) []int {
	var indices []int
	for i, m := range moves {
		if m.Telling() && slices.Contains(sides, m.Mover()) {
			indices = append(indices, i)
		}
	}
	slices.SortStableFunc(indices, func(a, b int) int {
		return cmp.Or(cmp.Compare(moves[b].Instructiveness(), moves[a].Instructiveness()), cmp.Compare(moves[b].Loss, moves[a].Loss))
	})
	return indices
}

// LeftBook returns the index of the first move after the game's last book move. It is len(moves) if the game
// ended in the book.
func LeftBook(moves []Move) int {
	for i, m := range slices.Backward(moves) {
		if m.Verdict == Book {
			return i + 1
		}
	}
	return 0
}
