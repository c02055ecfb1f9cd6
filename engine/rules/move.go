package rules

import (
	"fmt"
	"strings"
)

// Move is a move from one square to another. Castling is the king's move of two squares. The zero
// Move is no move. As text, and so in JSON, a move is in UCI notation.
type Move struct {
	From, To  Square
	Promotion Kind
}

// IsZero reports whether m is no move.
func (m Move) IsZero() bool { return m == Move{} }

// String returns the move in UCI notation, and the empty string for no move.
func (m Move) String() string {
	if m.IsZero() {
		return ""
	}
	text := m.From.String() + m.To.String()
	if m.Promotion != NoKind {
		text += string(m.Promotion.Of(Black).Letter())
	}
	return text
}

// MarshalText implements encoding.TextMarshaler.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It checks the notation only, as it knows no position.
func (m *Move) UnmarshalText(text []byte) error {
	*m = Move{}
	if len(text) == 0 {
		return nil
	}
	if len(text) == 5 {
		m.Promotion = KindOf(text[4] &^ 0x20)
	}
	if len(text) == 4 || m.Promotion > Pawn && m.Promotion < King {
		m.From, m.To = ParseSquare(string(text[:2])), ParseSquare(string(text[2:4]))
		if m.From != NoSquare && m.To != NoSquare {
			return nil
		}
	}
	*m = Move{}
	return fmt.Errorf("%q is not a move in UCI notation", text)
}

// IsCastling reports whether a legal move castles.
func (p *Position) IsCastling(m Move) bool {
	return p.kind[King].Has(m.From) && m.From.Distance(m.To) == 2
}

// CapturedSquare returns the square of the piece that a legal move takes, or NoSquare. It differs
// from the move's last square only en passant.
func (p *Position) CapturedSquare(m Move) Square {
	switch {
	case p.side[p.turn.Other()].Has(m.To):
		return m.To
	case m.To == p.enPassant && p.kind[Pawn].Has(m.From):
		return SquareAt(m.To.File(), m.From.Rank())
	default:
		return NoSquare
	}
}

// Captured returns the kind of man that a legal move takes, or NoKind.
func (p *Position) Captured(m Move) Kind { return p.At(p.CapturedSquare(m)).Kind() }

// Play returns the position after a move from this position's Moves, ParseMove or a Legal check.
// Any other move is a bug in the caller, and panics; for moves from outside, use PlayLine.
func (p *Position) Play(m Move) *Position {
	if !p.Legal(m) {
		panic(fmt.Sprintf("rules: %s is illegal in %s", m, p.FEN()))
	}
	return p.after(m)
}

// PlayLine plays moves in turn. At an illegal one it returns the position reached, and an error.
func (p *Position) PlayLine(moves []Move) (*Position, error) {
	for _, m := range moves {
		if !p.Legal(m) {
			return p, fmt.Errorf("%s is illegal in %s", m, p.FEN())
		}
		p = p.after(m)
	}
	return p, nil
}

// PlayText plays moves written as people write them, with or without move numbers. At one that it
// cannot play, it returns the position reached and the reason.
func (p *Position) PlayText(text string) (*Position, error) {
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "…", ".").Replace(text)) {
		if strings.Trim(WithoutNumber(word), ".") == "" {
			continue
		}
		m, err := p.ParseMove(strings.TrimLeft(word, "."))
		if err != nil {
			return p, fmt.Errorf("move %d for %s: %w", p.MoveNumber(), p.turn, err)
		}
		p = p.after(m)
	}
	return p, nil
}

func (p *Position) after(m Move) *Position {
	next := p.Imagine(m)
	next.previous, next.last = p, m
	return &next
}

// Imagine returns the position after a legal move, or after a pass for the zero Move. It checks nothing, keeps no
// history and allocates nothing, which suits a look at many moves.
func (p *Position) Imagine(m Move) Position {
	next := Position{state: p.state}
	us, kind := p.turn, p.At(m.From).Kind()
	next.turn, next.enPassant = us.Other(), NoSquare
	next.ply++
	if m.IsZero() {
		return next
	}
	next.quiet++
	if taken := p.CapturedSquare(m); taken != NoSquare {
		next.toggle(p.At(taken), taken.Set())
		next.quiet = 0
	}
	next.toggle(kind.Of(us), m.From.Set()|m.To.Set())
	next.castling &^= m.From.Set() | m.To.Set()
	switch kind {
	case King:
		next.castling &^= RankSquares(0).For(us)
		if p.IsCastling(m) {
			next.toggle(Rook.Of(us), castlingRook(m).Set()|((m.From+m.To)/2).Set())
		}
	case Pawn:
		next.quiet = 0
		if m.Promotion != NoKind {
			next.toggle(Pawn.Of(us), m.To.Set())
			next.toggle(m.Promotion.Of(us), m.To.Set())
		}
		if m.From.Distance(m.To) == 2 {
			next.offerEnPassant((m.From + m.To) / 2)
		}
	}
	return next
}

func (s *state) toggle(piece Piece, squares Squares) {
	s.kind[piece.Kind()] ^= squares
	s.side[piece.Color()] ^= squares
}

// offerEnPassant records the square that a pawn has just crossed, if it can be taken there.
func (p *Position) offerEnPassant(crossed Square) {
	p.enPassant = crossed
	for from := range (tables.pawn[p.turn.Other()][crossed] & p.Pieces(p.turn, Pawn)).All() {
		if p.keepsKingSafe(from, crossed) {
			return
		}
	}
	p.enPassant = NoSquare
}

// castlingRook returns where the rook of a castling move starts.
func castlingRook(m Move) Square {
	if m.To > m.From {
		return m.From + 3
	}
	return m.From - 4
}
