package pgn

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// pieceLetters is what a language writes for the king, queen, rook, bishop and knight.
type pieceLetters []string

var languages = []pieceLetters{
	{"R", "D", "T", "F", "C"},  // French
	{"R", "D", "T", "A", "C"},  // Spanish and Italian
	{"R", "D", "T", "B", "C"},  // Portuguese
	{"K", "D", "T", "L", "P"},  // Dutch
	{"K", "H", "W", "G", "S"},  // Polish
	{"K", "D", "V", "S", "J"},  // Czech and Slovak
	{"K", "V", "B", "F", "H"},  // Hungarian
	{"Кр", "Ф", "Л", "С", "К"}, // Russian
}

// english translates a word in which every capital but a castling O is one of the letters.
func (letters pieceLetters) english(word string) (string, error) {
	var english strings.Builder
	for rest := word; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if i := slices.IndexFunc(letters, func(letter string) bool { return strings.HasPrefix(rest, letter) }); i >= 0 {
			r, size = rune("KQRBN"[i]), len(letters[i])
		} else if unicode.IsUpper(r) && !strings.ContainsRune("OО", r) {
			return "", fmt.Errorf("%c is no piece", r)
		}
		english.WriteRune(r)
		rest = rest[size:]
	}
	return english.String(), nil
}

// translate reads a game's moves with other piece letters. It reports whether some language makes them all legal,
// and no other makes another game of them.
func translate(g *Game, tokens []token) bool {
	if !usesForeignLetter(g, tokens) {
		return false
	}
	g.Final = nil
	for _, letters := range languages {
		attempt := *g // so that a failure changes nothing
		p := parser{game: &attempt, tokens: tokens, letters: letters}
		main, final, err := p.line(g.Start, token{}, 0)
		switch {
		case err != nil:
		case g.Final == nil:
			attempt.Main, attempt.Final = main, final
			*g = attempt
		case !slices.EqualFunc(main.Moves, g.Main.Moves, func(a, b Move) bool { return a.Move == b.Move }):
			return false
		}
	}
	return g.Final != nil
}

// usesForeignLetter reports whether some move starts with a capital that English lacks. Without one, an English game
// with a wrong rook move could pass for a French one with a king move.
func usesForeignLetter(g *Game, tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		first, _ := utf8.DecodeRuneInString(g.Source[t.start:t.end])
		return t.kind == wordToken && unicode.IsUpper(first) && !strings.ContainsRune("KQRBNOО", first)
	})
}
