package rules

import (
	"iter"
	"math/bits"
)

// Square is a square of the board: 0 is a1, 7 is h1 and 63 is h8.
type Square int8

// NoSquare stands where a square is absent.
const NoSquare Square = -1

// SquareAt returns the square on a file and rank counted from 0, or NoSquare off the board.
func SquareAt(file, rank int) Square {
	if file < 0 || file > 7 || rank < 0 || rank > 7 {
		return NoSquare
	}
	return Square(rank*8 + file)
}

// ParseSquare reads a name such as "e4", and returns NoSquare for anything else.
func ParseSquare(name string) Square {
	if len(name) != 2 {
		return NoSquare
	}
	return SquareAt(int(name[0])-'a', int(name[1])-'1')
}

// File returns the square's file, 0 for a to 7 for h.
func (s Square) File() int { return int(s & 7) }

// Rank returns the square's rank, 0 to 7 from White's side.
func (s Square) Rank() int { return int(s >> 3) }

// For returns the square as the given side sees it, with that side's back rank first.
func (s Square) For(c Color) Square { return s ^ Square(56*c) }

// Light reports whether the square is a light one.
func (s Square) Light() bool { return (s.File()+s.Rank())%2 == 1 }

// Distance returns the number of king moves between two squares.
func (s Square) Distance(t Square) int {
	return max(s.File()-t.File(), t.File()-s.File(), s.Rank()-t.Rank(), t.Rank()-s.Rank())
}

// Set returns the set that holds this square alone; for NoSquare, the empty set.
func (s Square) Set() Squares { return 1 << uint8(s) }

func (s Square) String() string {
	if s == NoSquare {
		return "-"
	}
	return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())})
}

// Squares is a set of squares, one bit each.
type Squares uint64

// LightSquares is the set of light squares.
const LightSquares Squares = 0x55AA55AA55AA55AA

// FileSquares returns the squares of a file, counted from 0.
func FileSquares(file int) Squares { return 0x0101010101010101 << file }

// RankSquares returns the squares of a rank, counted from 0.
func RankSquares(rank int) Squares { return 0xFF << (8 * rank) }

// Has reports whether the set holds a square.
func (set Squares) Has(s Square) bool { return set&s.Set() != 0 }

// Count returns the size of the set.
func (set Squares) Count() int { return bits.OnesCount64(uint64(set)) }

// First returns the lowest square of the set, or NoSquare if it is empty.
func (set Squares) First() Square {
	if set == 0 {
		return NoSquare
	}
	return Square(bits.TrailingZeros64(uint64(set)))
}

// For returns the set as the given side sees it, with that side's back rank first.
func (set Squares) For(c Color) Squares {
	if c == Black {
		return Squares(bits.ReverseBytes64(uint64(set)))
	}
	return set
}

// All yields the set's squares from a1 to h8.
func (set Squares) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for left := set; left != 0 && yield(left.First()); {
			left &= left - 1
		}
	}
}
