package rules

import (
	"strings"
	"unicode"
)

// notation is what a move's text says, before it is held against a position.
type notation struct {
	kind      Kind    // NoKind when the text gives both squares and no piece, as UCI does
	from      Squares // where the piece may stand
	to        Square
	promotion Kind
}

// WithoutNumber returns a move's text without the number before it, as in "12.Nf3", "12...Nf6", "12) Nf3", "12:Nf3"
// or "12Nf3". A number alone leaves nothing.
func WithoutNumber(text string) string {
	if text == "" || text[0] < '1' || text[0] > '9' {
		return text
	}
	rest := strings.TrimLeft(strings.TrimLeft(text, "0123456789"), ".…):- ")
	if isResult := rest == "0" || rest == "1" || strings.HasPrefix(rest, "/"); isResult {
		return text
	}
	return rest
}

// letters reduces a move's text to its piece letters, files, ranks and castling Os.
func letters(text string) string {
	text = strings.TrimRight(text, "+#!? ")
	if strings.HasSuffix(text, "p") || strings.HasSuffix(text, ".") {
		text = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(text, "."), "e.p"), "ep")
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case 'x', 'X', 'х', ':', '×', '-', '–', '—', '=', '(', ')', '/', '+', '#', ' ':
			return -1
		case '0', 'o', 'О', 'о', 'Ο': // the last three are Cyrillic and Greek
			return 'O'
		case 'а': // Cyrillic, like the next two
			return 'a'
		case 'с':
			return 'c'
		case 'е':
			return 'e'
		}
		if r >= '♔' && r <= '♟' {
			return rune("KQRBNP"[(r-'♔')%6])
		}
		return r
	}, text)
}

// readNotation reads letters in any case. The first is a piece if leadingPiece is set, and a file
// otherwise: only the caller can say what a b is.
func readNotation(text string, leadingPiece bool) (notation, bool) {
	n := notation{kind: Pawn, from: ^Squares(0)}
	if len(text) < 2 {
		return n, false
	}
	if leadingPiece {
		n.kind, text = KindOf(text[0]&^0x20), text[1:]
		if n.kind == NoKind {
			return n, false
		}
	}
	if last := text[len(text)-1]; unicode.IsLetter(rune(last)) {
		n.promotion, text = KindOf(last&^0x20), text[:len(text)-1]
		if n.promotion <= Pawn || n.promotion == King {
			return n, false
		}
	}
	if len(text) < 2 || len(text) > 4 {
		return n, false
	}
	text = strings.ToLower(text)
	origin := text[:max(len(text)-2, 0)]
	n.to = ParseSquare(text[len(origin):])
	if n.to == NoSquare {
		return n, false
	}
	switch {
	case origin == "":
		if n.kind == Pawn {
			n.from = FileSquares(n.to.File())
		}
	case len(origin) == 2:
		n.from = ParseSquare(origin).Set()
		if !leadingPiece {
			n.kind = NoKind
		}
	case origin[0] >= 'a' && origin[0] <= 'h':
		n.from = FileSquares(int(origin[0] - 'a'))
	case origin[0] >= '1' && origin[0] <= '8' && n.kind != Pawn:
		n.from = RankSquares(int(origin[0] - '1'))
	default:
		return n, false
	}
	return n, n.from != 0
}
