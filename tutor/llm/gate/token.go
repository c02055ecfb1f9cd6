package gate

import (
	"regexp"
	"strconv"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// token is a word or phrase with its meaning.
type token struct {
	term    term
	text    string // as written
	word    string // in lower case
	motif   motif.Kind
	number  float64 // a numeral's value, or how many men are meant (0 if it is not said)
	percent bool

	// A man, or the move in words of one.
	kind     rules.Kind // NoKind is any piece
	sides    sides
	squares  rules.Squares // where it may stand; for a squareName, the square
	definite bool          // "the knight", and not "a knight"
	to       rules.Squares

	prefix string // a move's number, as in "6..."
	steps  []step // where a move stands in the lines
	used   bool   // it is the object of a claim
}

var (
	wordPattern = regexp.MustCompile(`(?i)(\d*\s?\.\.\.\s?|\b\d{1,3}\.\s?)?` +
		`\b([o0]-[o0](?:-[o0])?\b[+#]?|[a-z]{0,2}[1-8]?x?(?:[a-h][1-8][-x])?[a-z]\d+(?:=?[qrbn])?\b[+#]*)([?!]{2}|\?!|\?)?` +
		`|\b([a-h])[- ]files?\b|\b([a-h])-\b|([-+]?\b\d+(?:\.\d+)?)(?:(\s?%|\s?per ?cent\b)|st\b|nd\b|rd\b|th\b|s\b|\b)|[a-z\d]+(?:'[a-z]+)?|[,;:()]`)
	annotations = map[string]term{"??": blunder, "?": bad, "?!": inaccuracy, "!!": good}
)

// lex splits a sentence into tokens.
func lex(sentence string) []token {
	var words []token
	for _, m := range wordPattern.FindAllStringSubmatch(sentence, -1) {
		t := token{text: strings.TrimSpace(m[0]), word: strings.ToLower(m[0])}
		switch file := strings.ToLower(m[4] + m[5]); {
		case m[2] != "":
			t.term, t.text, t.word, t.prefix = moveName, m[2], strings.ToLower(m[2]), strings.ReplaceAll(m[1], " ", "")
		case file != "":
			t.term, t.squares = fileName, rules.FileSquares(int(file[0]-'a'))
		case m[6] != "":
			t.term, t.percent = numeral, m[7] != ""
			t.number, _ = strconv.ParseFloat(strings.TrimPrefix(m[6], "-"), 64) // the pattern admits only numbers
		case strings.ContainsAny(t.word, "0123456789"):
			t.term = moveName // malformed, and so never found in a line
		}
		words = append(words, t)
		if judgement, ok := annotations[m[3]]; ok && (m[3] != "?" || t.prefix != "") {
			words = append(words, token{term: judgement, text: m[0], word: m[3]})
		}
	}
	var tokens []token
	for len(words) > 0 {
		t, n := lookUp(words)
		tokens, words = append(tokens, t), words[n:]
	}
	return tokens
}

// lookUp returns the token of the longest wording that the words start with, and its length.
func lookUp(words []token) (token, int) {
	for n := min(longestPhrase, len(words)); n > 0; n-- {
		text := written(words[:n])
		wording := strings.ToLower(text)
		t, ok := lexicon[wording]
		if !ok {
			t, ok = lexicon[strings.TrimSuffix(wording, "'s")]
		}
		if ok {
			t.text, t.word = text, wording
			return t, n
		}
	}
	return words[0], 1
}

func written(tokens []token) string {
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}
