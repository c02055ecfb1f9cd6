package study

import (
	"errors"
	"fmt"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// LongestText is the most that Read takes, in bytes: far more than the moves of any game.
const LongestText = 64 << 10

// Read returns the position that a pasted or typed text describes: a FEN, which "moves" and moves may
// follow; moves from the current position, or else from the start; or a game in PGN.
func Read(current *rules.Position, text string) (*rules.Position, error) {
	text = strings.TrimSpace(text)
	switch first, _, _ := strings.Cut(text, " "); {
	case len(text) > LongestText:
		return nil, fmt.Errorf("the text is longer than %d KB", LongestText>>10)
	case text == "":
		return nil, errors.New("give a FEN, or moves such as e4 e5 Nf3")
	case strings.Count(first, "/") > 1:
		fen, moves, _ := strings.Cut(text, " moves ")
		return At(fen, moves)
	case strings.HasPrefix(text, "1.") && current.MoveNumber() > 1:
		current = rules.Start()
	}
	p, err := current.PlayText(text)
	if err == nil {
		return p, nil
	}
	fromStart, startErr := rules.Start().PlayText(text)
	if startErr == nil {
		return fromStart, nil
	}
	if strings.ContainsAny(text, "[{(*") || strings.HasSuffix(text, "1-0") || strings.HasSuffix(text, "0-1") || strings.HasSuffix(text, "1/2") {
		game, err := pgn.Parse(text)
		if err != nil {
			return nil, err
		}
		return game.Final, nil
	}
	if fromStart.Ply() > p.Ply()-current.Ply() {
		err = startErr // that reading got further
	}
	return nil, err
}

// At returns the position after moves from a FEN, or from the start if that is empty.
func At(fen, moves string) (*rules.Position, error) {
	p := rules.Start()
	fen = strings.TrimSpace(fen)
	if fen != "" && fen != "startpos" {
		var err error
		if p, err = rules.ParseFEN(fen); err != nil {
			return nil, err
		}
	}
	return p.PlayText(moves)
}

// Draft is a position being edited, which may be impossible for now.
type Draft struct {
	Board [64]rules.Piece
	Turn  rules.Color

	waived rules.Squares // the rooks that may not castle even when they and their king are at home
	from   *rules.Position
}

// Corners lists the squares of the rooks that can castle, in a FEN's order.
var Corners = [...]rules.Square{7, 0, 63, 56}

// NewDraft starts to edit a position.
func NewDraft(p *rules.Position) Draft {
	d := Draft{Board: p.Setup().Board, Turn: p.Turn(), from: p}
	d.waived = d.castling() &^ p.Castling()
	return d
}

// castling returns the rooks that are at home with their king, less those whose right is waived.
func (d Draft) castling() (rooks rules.Squares) {
	for i, corner := range Corners {
		side := rules.Color(i / 2)
		if d.Board[corner] == rules.Rook.Of(side) && d.Board[rules.ParseSquare("e1").For(side)] == rules.King.Of(side) {
			rooks |= corner.Set()
		}
	}
	return rooks &^ d.waived
}

// MayCastle reports whether the rook in a corner has the right to castle.
func (d Draft) MayCastle(corner rules.Square) bool { return d.castling().Has(corner) }

// ToggleCastling takes the right to castle from the rook in a corner, or gives it back.
func (d *Draft) ToggleCastling(corner rules.Square) { d.waived ^= corner.Set() }

// Put places a piece on a square, or with NoPiece empties it. A king leaves the square that it stood on.
func (d *Draft) Put(s rules.Square, piece rules.Piece) {
	for other, stands := range d.Board {
		if stands == piece && piece.Kind() == rules.King {
			d.Board[other] = rules.NoPiece
		}
	}
	d.Board[s] = piece
}

// Position returns the position, or the reason why it is impossible. A draft that has not changed keeps
// the moves that led to it.
func (d Draft) Position() (*rules.Position, error) {
	if was := d.from.Setup(); was.Board == d.Board && was.Turn == d.Turn && was.Castling == d.castling() {
		return d.from, nil
	}
	return rules.Setup{Board: d.Board, Turn: d.Turn, Castling: d.castling(), EnPassant: rules.NoSquare}.Position()
}
