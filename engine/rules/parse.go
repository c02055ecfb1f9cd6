package rules

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// AmbiguousError is text that could mean several legal moves.
type AmbiguousError struct {
	Text    string
	Choices []Move
	Names   []string // the choices in SAN
}

func (e *AmbiguousError) Error() string {
	last := len(e.Names) - 1
	return fmt.Sprintf("%q could be %s or %s: which one?", e.Text, strings.Join(e.Names[:last], ", "), e.Names[last])
}

// ParseMove reads a move as people and programs write it: SAN in any case, with or without its
// signs and its number, long algebraic, UCI, figurines, a pawn's capture as "ed" or "xd5", and castling as
// O-O, 0-0, e1g1 or e1h1. The error says why the move cannot be played; it is an [*AmbiguousError] if the text could mean several.
//
// A capital B is a bishop, "bx" is a pawn and "b1d2" is UCI, wherever those readings are legal. Any
// other small b may be a bishop or a file.
func (p *Position) ParseMove(text string) (Move, error) {
	text = strings.TrimSpace(text)
	text = cmp.Or(WithoutNumber(text), text)
	word := letters(text)
	if word == "OO" || word == "OOO" {
		return p.castle(word == "OO")
	}
	var (
		choices []Move
		reason  error
	)
	pieceFirst := word != "" && word[0] < 'a'
	for _, leadingPiece := range [...]bool{pieceFirst, !pieceFirst} {
		n, ok := readNotation(word, leadingPiece)
		if !ok {
			continue
		}
		moves, err := p.resolve(n)
		if reason == nil {
			reason = err
		}
		if len(choices) == 0 || len(moves) != 1 || moves[0] != choices[0] {
			choices = append(choices, moves...)
		}
		if len(choices) > 0 && (pieceFirst || n.kind == NoKind || strings.HasPrefix(text, "bx")) {
			break
		}
	}
	if len(choices) == 0 {
		choices = p.shortCaptures(text, word)
	}
	switch {
	case len(choices) == 1:
		return choices[0], nil
	case len(choices) > 1:
		ambiguous := &AmbiguousError{Text: text, Choices: choices}
		for _, m := range choices {
			ambiguous.Names = append(ambiguous.Names, p.SAN(m))
		}
		return Move{}, ambiguous
	case reason != nil:
		return Move{}, reason
	default:
		return Move{}, fmt.Errorf("%.20q is not a move", text)
	}
}

// shortCaptures returns the captures by a pawn that fit a text which leaves out the rank ("ed") or the pawn's file ("xd5").
func (p *Position) shortCaptures(text, word string) (moves []Move) {
	word, saysCapture := strings.ToLower(word), strings.IndexAny(text, "xX:×") == 0
	for _, m := range p.Moves() {
		if p.At(m.From).Kind() != Pawn || m.From.File() == m.To.File() {
			continue
		}
		uci := m.String()
		from, to, promotion := uci[:1], uci[2:4], uci[4:]
		given := strings.TrimSuffix(word, promotion)
		if given == from+to[:1] || saysCapture && given == to {
			moves = append(moves, m)
		}
	}
	return moves
}

// resolve returns the legal moves that fit a notation, or the reason why there is none.
func (p *Position) resolve(n notation) ([]Move, error) {
	pieces := n.from & p.side[p.turn]
	if n.kind != NoKind {
		pieces &= p.kind[n.kind]
	}
	if king := p.King(p.turn); pieces == king.Set() && king.For(p.turn) == kingHome && n.to.Rank() == king.Rank() {
		cornerRook := p.At(n.to) == Rook.Of(p.turn) && (n.to.File() == 0 || n.to.File() == 7)
		if cornerRook || king.Distance(n.to) == 2 {
			m, err := p.castle(n.to > king)
			if err != nil {
				return nil, err
			}
			return []Move{m}, nil
		}
	}
	reaching, legal := p.origins(pieces, n.to)
	if legal == 0 {
		return nil, p.whyNot(n, pieces, reaching)
	}
	var moves []Move
	for from := range legal.All() {
		switch promotes := p.promotes(from, n.to); {
		case promotes && n.promotion == NoKind:
			for k := Queen; k > Pawn; k-- {
				moves = append(moves, Move{from, n.to, k})
			}
		case !promotes && n.promotion != NoKind:
			return nil, errors.New("only a pawn that reaches the last rank promotes")
		default:
			moves = append(moves, Move{from, n.to, n.promotion})
		}
	}
	return moves, nil
}

// whyNot explains why none of the given pieces can legally go where a notation says.
func (p *Position) whyNot(n notation, pieces, reaching Squares) error {
	switch from := reaching.First(); {
	case pieces == 0 && n.kind == NoKind:
		return fmt.Errorf("%s has no piece on %s", p.turn, n.from.First())
	case pieces != 0 && p.side[p.turn].Has(n.to):
		return fmt.Errorf("%s's own %s is on %s", p.turn, p.At(n.to).Kind(), n.to)
	case reaching == 0 && pieces.Count() == 1 && n.kind != Pawn:
		return fmt.Errorf("the %s on %s cannot go to %s", p.At(pieces.First()).Kind(), pieces.First(), n.to)
	case reaching == 0:
		return fmt.Errorf("no %s can go to %s", n.kind, n.to)
	case p.kind[King].Has(from):
		return fmt.Errorf("the king would be in check on %s", n.to)
	case p.InCheck():
		return errors.New("the king is in check, and that move leaves it there")
	default:
		return fmt.Errorf("the %s on %s is pinned to its king", p.At(from).Kind(), from)
	}
}

// kingHome is e1.
const kingHome Square = 4

func (p *Position) castle(short bool) (Move, error) {
	m := Move{From: kingHome.For(p.turn), To: (kingHome - 2).For(p.turn)}
	if short {
		m.To += 4
	}
	switch rook := castlingRook(m); {
	case !p.castling.Has(rook):
		return Move{}, errors.New("cannot castle: the king or that rook has moved")
	case Between(m.From, rook)&p.Occupied() != 0:
		return Move{}, errors.New("cannot castle: a piece is in the way")
	case p.InCheck():
		return Move{}, errors.New("cannot castle out of check")
	case !p.Legal(m):
		return Move{}, errors.New("cannot castle through or into check")
	}
	return m, nil
}
