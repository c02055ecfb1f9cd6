// Package motif finds tactical motifs along a line of moves, and holds the vocabulary in which
// tactics are described: exchanges, loose pieces and pins.
//
// A motif belongs to the side that moves first in the line. Kinds bear Lichess's theme names and
// follow its conventions, so that a student's errors can be matched with its puzzles. Finding a motif
// says that the pattern is on the board, not that it wins: only the line's outcome shows that.
package motif

import (
	"slices"

	"kibitz/engine/rules"
)

// Kind is a type of motif, by its Lichess theme name.
type Kind string

// Motif is a pattern in a line. Its pieces stand on their squares just before or just after the move at
// Ply; each kind's comment gives their roles.
type Motif struct {
	Kind    Kind
	Ply     int     // the index in the line of the move that makes the motif
	Payoff  int     // the index of the move that cashes it in, or Ply if the pattern has no such move
	Actor   Piece   // the attacking side's piece that does the work
	Pivot   Piece   // the piece on which the motif turns, if any
	Targets []Piece // the pieces that it is aimed at
}

// A finder reports the motif that the move at a ply makes. Find fills in Kind and Ply.
type finder func(l Line, ply int) (Motif, bool)

// kinds lists every motif, the most telling first.
var kinds = []struct {
	kind Kind
	name string
	find finder
}{
	{SmotheredMate, "smothered mate", smotheredMate},
	{BackRankMate, "back-rank mate", backRankMate},
	{MateIn1, "mate in one", mateIn(1, 1)},
	{MateIn2, "mate in two", mateIn(2, 2)},
	{MateIn3, "mate in three", mateIn(3, 3)},
	{MateIn4, "mate in four", mateIn(4, 4)},
	{MateIn5, "mate in five or more", mateIn(5, longestMate)},
	{Mate, "checkmate", mateIn(1, longestMate)},
	{HangingPiece, "hanging piece", hangingPiece},
	{DoubleCheck, "double check", doubleCheck},
	{Fork, "fork", fork},
	{Skewer, "skewer", skewer},
	{DiscoveredAttack, "discovered attack", discoveredAttack},
	{TrappedPiece, "trapped piece", trappedPiece},
	{Pin, "pin", pin},
	{CapturingDefender, "capturing the defender", capturingDefender},
	{Overloading, "overloading", overloading},
	{Deflection, "deflection", deflection},
	{Attraction, "attraction", attraction},
	{Interference, "interference", interference},
	{Intermezzo, "in-between move", intermezzo},
	{Promotion, "promotion", promotion},
	{AdvancedPawn, "advanced pawn", advancedPawn},
	{Sacrifice, "sacrifice", sacrifice},
	{KingsideAttack, "kingside attack", kingside.attack},
	{QueensideAttack, "queenside attack", queenside.attack},
}

// Kinds returns every kind, the most telling first.
func Kinds() []Kind {
	all := make([]Kind, len(kinds))
	for i, k := range kinds {
		all[i] = k.kind
	}
	return all
}

// Name returns the kind in plain words, such as "back-rank mate". An unknown kind is its own name.
func (k Kind) Name() string {
	for _, known := range kinds {
		if known.kind == k {
			return known.name
		}
	}
	return string(k)
}

// Find returns the motifs that the side to move makes along a line, by ply and then the most telling
// first. The position's last move, if it has one, is taken as the opponent's previous move.
func Find(from *rules.Position, moves []rules.Move) []Motif { return NewLine(from, moves).Motifs() }

// Motifs is Find for a line that has been played out already.
func (l Line) Motifs() []Motif {
	var found []Motif
	for ply := 0; ply < l.Len(); ply += 2 {
		for _, k := range kinds {
			if m, ok := k.find(l, ply); ok {
				m.Kind, m.Ply, m.Payoff = k.kind, ply, max(m.Payoff, ply)
				found = append(found, m)
			}
		}
	}
	return found
}

// Themes returns the theme names of some motifs, sorted and each once. It is never nil.
func Themes(motifs []Motif) []string {
	names := make([]string, len(motifs))
	for i, m := range motifs {
		names[i] = string(m.Kind)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
