package feature

import "kibitz/engine/rules"

// Wing is a part of the board.
type Wing string

// The wings.
const (
	Queenside Wing = "queenside" // the a-, b- and c-files
	Centre    Wing = "centre"
	Kingside  Wing = "kingside" // the f-, g- and h-files
)

// WingOf returns the part of the board that a square is in.
func WingOf(s rules.Square) Wing {
	return [...]Wing{Queenside, Queenside, Queenside, Centre, Centre, Kingside, Kingside, Kingside}[s.File()]
}

// Centrality is 3 on the four central squares and 0 at the edge.
func Centrality(s rules.Square) int { return min(s.File(), 7-s.File(), s.Rank(), 7-s.Rank()) }

// CentreDistance counts the files and ranks between a square and the four central ones.
func CentreDistance(s rules.Square) int {
	return max(3-s.File(), s.File()-4) + max(3-s.Rank(), s.Rank()-4)
}
