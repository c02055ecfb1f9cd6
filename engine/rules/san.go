package rules

import (
	"strconv"
	"strings"
)

// SAN returns a legal move in standard algebraic notation, with its check or mate sign.
func (p *Position) SAN(m Move) string {
	text, next := make([]byte, 0, 8), p.Play(m)
	switch kind, captures := p.At(m.From).Kind(), p.CapturedSquare(m) != NoSquare; {
	case p.IsCastling(m) && m.To > m.From:
		text = append(text, "O-O"...)
	case p.IsCastling(m):
		text = append(text, "O-O-O"...)
	default:
		if kind != Pawn {
			text = append(append(text, kind.Letter()), p.distinction(m, kind)...)
		} else if captures {
			text = append(text, m.From.String()[0])
		}
		if captures {
			text = append(text, 'x')
		}
		text = append(text, m.To.String()...)
		if m.Promotion != NoKind {
			text = append(text, '=', m.Promotion.Letter())
		}
	}
	if next.IsCheckmate() {
		text = append(text, '#')
	} else if next.InCheck() {
		text = append(text, '+')
	}
	return string(text)
}

// distinction returns as much of a move's first square as tells it from its rivals.
func (p *Position) distinction(m Move, kind Kind) string {
	_, origins := p.origins(p.Pieces(p.turn, kind)&^m.From.Set(), m.To)
	switch name := m.From.String(); {
	case origins == 0:
		return ""
	case origins&FileSquares(m.From.File()) == 0:
		return name[:1]
	case origins&RankSquares(m.From.Rank()) == 0:
		return name[1:]
	default:
		return name
	}
}

// origins returns which of the mover's pieces reach a square, and which of those may legally go there.
func (p *Position) origins(pieces Squares, to Square) (reaching, legal Squares) {
	for from := range pieces.All() {
		if p.reach(from).Has(to) {
			reaching |= from.Set()
			if p.keepsKingSafe(from, to) {
				legal |= from.Set()
			}
		}
	}
	return reaching, legal
}

// NumberPrefix returns what stands before the next move in a line: "6." for White, "6..." for Black.
func (p *Position) NumberPrefix() string {
	return strconv.Itoa(p.MoveNumber()) + [...]string{".", "..."}[p.turn]
}

// LineSAN writes legal moves as a numbered line, such as "6...Nxe5 7.d4".
func (p *Position) LineSAN(moves ...Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = p.SAN(m)
		if i == 0 || p.turn == White {
			words[i] = p.NumberPrefix() + words[i]
		}
		p = p.after(m)
	}
	return strings.Join(words, " ")
}
