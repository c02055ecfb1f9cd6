package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// Clean returns text from outside as one harmless line, with no escape codes or control characters.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, ansi.Strip(text))
}

// Sentence returns an error as a harmless line that starts with a capital, unless it starts with a
// square or a move.
func Sentence(err error) string {
	text := Clean(err.Error())
	if first, _, _ := strings.Cut(text, " "); text == "" || strings.ContainsAny(first, "12345678./") {
		return text
	}
	r, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(r)) + text[size:]
}

// Wrap breaks text at spaces into lines of at most a width. It never breaks O-O at its hyphen.
func Wrap(text string, width int) string {
	const unbreakableHyphen = "\u2011"
	return strings.ReplaceAll(lipgloss.Wrap(strings.ReplaceAll(text, "-", unbreakableHyphen), max(width, 1), ""), unbreakableHyphen, "-")
}

// Paint styles each line of a text, without padding the lines to one width as Lip Gloss would.
func Paint(style lipgloss.Style, text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return strings.Join(lines, "\n")
}

var lookalikes = map[rune]rune{
	'←': '<', '→': '>', '↑': '^', '↓': 'v', '–': '-', '—': '-', '−': '-', '·': '-', '•': '*', '…': '.', '×': 'x',
	'‘': '\'', '’': '\'', '“': '"', '”': '"', '±': '~', '½': '=', '─': '-', '━': '=', '│': '|',
}

// toASCII replaces every other character by the nearest in ASCII, keeping its width.
func toASCII(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r < utf8.RuneSelf {
			out.WriteRune(r)
			continue
		}
		nearest, known := lookalikes[r]
		if !known {
			nearest, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
		}
		if nearest >= utf8.RuneSelf {
			nearest = '?'
		}
		out.WriteString(strings.Repeat(string(nearest), ansi.StringWidth(string(r))))
	}
	return out.String()
}
