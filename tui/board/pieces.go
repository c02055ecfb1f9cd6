package board

import (
	"fmt"

	"kibitz/engine/rules"
	"kibitz/tui/cells"
	"kibitz/tui/picture"
	"kibitz/tui/theme"
)

// Pieces is how boards are drawn: as images if there is a gallery to hold them, and otherwise in a set of characters.
type Pieces struct {
	Set     PieceSet
	Gallery *picture.Gallery
}

// PieceSet is a way to draw the pieces. Any value but those below means Pictures on a terminal that confirms them, and
// Sprites on any other.
type PieceSet string

// The piece sets.
const (
	Pictures PieceSet = "pictures" // whether or not the terminal confirms that it shows them
	Sprites  PieceSet = "sprites"  // block characters, or glyphs where even the smallest do not fit
	Unicode  PieceSet = "unicode"
	ASCII    PieceSet = "ascii" // capitals for White, small letters for Black
)

// For returns the nearest set that a theme's terminal can show. A layout for any other set is still
// drawn with this one, but on squares that were sized for something else.
func (set PieceSet) For(t *theme.Theme) PieceSet {
	switch {
	case t.ASCII || set == ASCII:
		return ASCII
	case !t.Colored():
		return Unicode
	}
	return set
}

var (
	filledGlyphs  = []rune(" ♟♞♝♜♛♚")
	outlineGlyphs = []rune(" ♙♘♗♖♕♔")
)

// symbol returns the character for a piece that is drawn in its side's colour.
func (set PieceSet) symbol(p rules.Piece) rune {
	if set == ASCII {
		return rune(p.Letter())
	}
	return filledGlyphs[p.Kind()]
}

// textSymbol returns the character for a piece that is drawn in the colour of text. A filled glyph is
// then bright on a dark terminal, where it stands for White.
func (set PieceSet) textSymbol(p rules.Piece, t *theme.Theme) rune {
	if set != ASCII && (p.Color() == rules.White) != t.Dark {
		return outlineGlyphs[p.Kind()]
	}
	return set.symbol(p)
}

// Captured returns the pieces that a side has taken, dearest first, and its lead in
// material if it has one. It counts from the game's first position; a promoted pawn was not taken.
func Captured(p *rules.Position, by rules.Color, t *theme.Theme, set PieceSet) (taken, lead string) {
	set = set.For(t)
	loser, first := by.Other(), p
	for first.Previous() != nil {
		first = first.Previous()
	}
	var pieces []rune
	promoted := 0
	for kind := rules.Queen; kind >= rules.Pawn; kind-- {
		missing := first.Pieces(loser, kind).Count() - p.Pieces(loser, kind).Count()
		if kind == rules.Pawn {
			missing -= promoted
		}
		promoted += max(-missing, 0)
		for range missing {
			pieces = append(pieces, set.textSymbol(kind.Of(loser), t))
		}
	}
	g := cells.New(len(pieces), 1)
	g.Write(0, 0, string(pieces), cells.PenOf(t.Muted))
	if pawns := p.Material(by) - p.Material(loser); pawns > 0 {
		lead = fmt.Sprintf("+%d", pawns)
	}
	return g.String(), lead
}
