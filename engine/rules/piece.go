package rules

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Colors lists the two sides, White first.
var Colors = [...]Color{White, Black}

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "White" or "Black".
func (c Color) String() string { return [...]string{"White", "Black"}[c] }

// Kind is a type of piece. The zero Kind is none.
type Kind uint8

// The kinds, cheapest first.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const kindLetters = " PNBRQK"

// String returns the kind's name in lower case, such as "knight".
func (k Kind) String() string {
	return [...]string{"", "pawn", "knight", "bishop", "rook", "queen", "king"}[k]
}

// Letter returns the kind's capital letter in English notation.
func (k Kind) Letter() byte { return kindLetters[k] }

// Value returns the kind's customary worth in pawns. A king, which cannot be traded, has none.
func (k Kind) Value() int { return [...]int{0, 1, 3, 3, 5, 9, 0}[k] }

// KindNamed returns the kind with a name in lower case, or NoKind.
func KindNamed(name string) Kind {
	for k := Pawn; k <= King; k++ {
		if k.String() == name {
			return k
		}
	}
	return NoKind
}

// KindOf returns the kind that a capital letter stands for, or NoKind.
func KindOf(letter byte) Kind {
	for k := Pawn; k <= King; k++ {
		if k.Letter() == letter {
			return k
		}
	}
	return NoKind
}

// Piece is a kind with a colour. The zero Piece is an empty square.
type Piece uint8

// NoPiece is what an empty square holds.
const NoPiece Piece = 0

// Of returns the piece of this kind and the given colour.
func (k Kind) Of(c Color) Piece { return Piece(k) | Piece(c)<<3 }

// Kind returns the piece's kind.
func (p Piece) Kind() Kind { return Kind(p & 7) }

// Color returns the piece's side. It means nothing for NoPiece.
func (p Piece) Color() Color { return Color(p >> 3) }

// Letter returns the piece's letter in a FEN: capital for White, small for Black.
func (p Piece) Letter() byte { return p.Kind().Letter() | byte(p.Color())<<5 }
