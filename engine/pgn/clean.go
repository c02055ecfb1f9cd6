package pgn

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// styling matches a terminal's sequences for colour and cursor movement.
var styling = regexp.MustCompile(`^\x1b\[[0-9;?]{0,32}[A-Za-z]`)

// Clean makes text from outside safe to print and to store. The result is UTF-8, in which bytes
// that were not are read as Windows-1252, a superset of Latin-1. Every kind of line ending becomes
// "\n" and every other blank a space. Control codes, terminal styling, byte-order marks and the
// marks that reorder text are dropped.
func Clean(text string) string {
	var out strings.Builder
	copied := 0
	for i := 0; i < len(text); {
		if c := text[i]; c-' ' <= '~'-' ' || c == '\n' {
			i++
			continue
		}
		if copied == 0 {
			out.Grow(len(text))
		}
		out.WriteString(text[copied:i])
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(text[i])
		}
		switch {
		case r == '\x1b':
			size = max(size, len(styling.FindString(text[i:])))
		case r == '\r' && strings.HasPrefix(strings.TrimPrefix(text[i+1:], "\r"), "\n"):
		case r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			out.WriteByte('\n')
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\ufeff' || r == '\u200b':
		default:
			out.WriteRune(r)
		}
		i += size
		copied = i
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}

// oneLine reduces each run of blanks in cleaned text to one space, and trims its ends.
func oneLine(text string) string {
	if strings.Contains(text, "\n") || strings.Contains(text, "  ") {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

// Misread reports whether a text could be what [Clean] made of another that was saved in a code page other than
// Windows-1252, as "Èâàí" is of "Иван".
func Misread(text, original string) bool {
	read, meant := []rune(text), []rune(original)
	return text != original && slices.EqualFunc(read, meant, func(r, m rune) bool {
		_, wasPossible := charmap.Windows1252.EncodeRune(r)
		_, isWestern := charmap.Windows1252.EncodeRune(m)
		return r == m || r >= utf8.RuneSelf && wasPossible && !isWestern
	})
}
