package pgn

import (
	"regexp"
	"strings"

	"kibitz/engine/rules"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	unclosedToken // a comment without its closing brace
	openToken
	closeToken
	numberToken
	resultToken
	wordToken // a move, a glyph or something unknown
)

// token is a span of a game's text.
type token struct {
	kind       tokenKind
	start, end int
}

// lookahead is how far past a token the scanner may look to decide what it is.
const lookahead = 4096

func ahead(text string, from int) string { return text[from:min(len(text), from+lookahead)] }

// scanner cuts cleaned text into tokens.
type scanner struct {
	text         string
	at           int
	mainOnly     bool // a game's tokens leave out what is inside its variations
	inVariations int  // how deep; the bracket of "12) Nf3" closes none
}

// endsWord marks the bytes that cannot be inside a word.
var endsWord = [256]bool{' ': true, '\n': true, '{': true, '}': true, '(': true, ')': true, '[': true, ';': true, '$': true, '*': true, ',': true, '<': true}

// next returns the next token. Among tags, a malformed one is still taken for a tag.
func (s *scanner) next(inHeader bool) token {
	for s.at < len(s.text) {
		rest := s.text[s.at:]
		var kind tokenKind
		size := 1
		switch c := rest[0]; {
		case c == ' ' || c == '\n' || c == '.' || c == ',':
			s.at++
			continue
		case c == '%' && (s.at == 0 || s.text[s.at-1] == '\n'):
			s.at += lineSize(rest)
			continue
		case c == '<' && strings.Contains(rest[:min(len(rest), 16)], ">"): // reserved by the standard, and HTML's <br>
			s.at += strings.IndexByte(rest, '>') + 1
			continue
		case c == '{':
			kind, size = scanComment(rest)
		case c == ';':
			kind, size = commentToken, lineSize(rest)
		case c == '(':
			kind = openToken
		case c == ')':
			kind = closeToken
		case c == '*':
			kind = resultToken
		case c == '[' && (startsTag(rest) || inHeader && len(rest) > 1 && isNameByte(rest[1])):
			kind, size = tagToken, tagSize(rest)
		default:
			kind, size = scanWord(rest)
		}
		s.at += size
		return token{kind, s.at - size, s.at}
	}
	return token{endToken, s.at, s.at}
}

func lineSize(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

func scanWord(text string) (tokenKind, int) {
	digits := 0
	for digits < len(text) && isDigit(text[digits]) {
		digits++
	}
	if rest := text[digits:]; strings.HasPrefix(rest, ".") && !strings.HasPrefix(text, "0.5") || strings.HasPrefix(rest, "…") {
		return numberToken, len(text) - len(strings.TrimLeft(rest, ".…"))
	}
	size := 1
	for size < len(text) && !endsWord[text[size]] {
		size++
	}
	if len(text) > size+2 && text[size] == '(' && text[size+2] == ')' && strings.ContainsRune("QRBN", rune(text[size+1])) {
		size += len("(Q)")
	}
	switch {
	case size == digits:
		return numberToken, size
	case (digits > 0 || text[0] >= 0x80 || text[0] == '=') && parseResult(text[:size]) != rules.Unfinished:
		return resultToken, size
	}
	return wordToken, size
}

var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-", ":", "-", " ", "")

// parseResult reads a result in any of its spellings; anything else is unfinished.
func parseResult(text string) rules.Result {
	switch dashes.Replace(text) {
	case "1-0":
		return rules.WhiteWins
	case "0-1":
		return rules.BlackWins
	case "1/2-1/2", "1/2", "0.5-0.5", "½-½", "½", "=-=":
		return rules.Draw
	}
	return rules.Unfinished
}

// scanComment measures the comment that starts the text. One that runs into the next game is cut
// off there, so that a lost brace costs one game only.
func scanComment(text string) (tokenKind, int) {
	nested := false
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '{':
			nested = true
		case '}':
			// The standard has neither nested nor escaped braces, but some programs write them.
			if !nested && text[i-1] != '\\' || !closesNext(ahead(text, i+1)) {
				return commentToken, i + 1
			}
		case '[':
			if text[i-1] == '\n' && startsTag(text[i:]) && !closesNext(ahead(text, i)) {
				return unclosedToken, i - 1
			}
		}
	}
	return unclosedToken, len(text)
}

// closesNext reports whether the first brace in the text is a closing one.
func closesNext(text string) bool {
	i := strings.IndexAny(text, "{}")
	return i >= 0 && text[i] == '}'
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func isNameByte(c byte) bool { return isDigit(c) || c|0x20-'a' < 26 || c == '_' || c == '-' }

// tagName returns the name of the tag that starts the text, and what follows it.
func tagName(text string) (name, rest string) {
	text = strings.TrimLeft(text[1:], " ")
	n := 0
	for n < len(text) && isNameByte(text[n]) {
		n++
	}
	return text[:n], strings.TrimLeft(text[n:], " ")
}

// startsTag reports whether text that starts with a bracket goes on with a name and a quote.
func startsTag(text string) bool {
	name, rest := tagName(text)
	return name != "" && (strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "“"))
}

// standardTag matches a tag as the standard has it, in whose value a curly quote is only text.
var standardTag = regexp.MustCompile(`^\[[\w-]+ "(?:[^"\\\n]|\\.)*"\]`)

// tagSize measures the tag that starts the text. It ends at a quote and a bracket, so that a value
// may hold either, and failing that with its line.
func tagSize(text string) int {
	quotes, escaped, afterQuote := 0, false, false
	var isStandard, known bool // found out at the first curly quote, which few tags have
	for i, r := range text {
		isCurly := r == '“' || r == '”'
		if isCurly && !known {
			isStandard, known = standardTag.MatchString(ahead(text, 0)), true
		}
		switch {
		case r == '\n':
			return i
		case escaped:
			escaped = false
		case r == ']' && (quotes == 0 || quotes > 1 && afterQuote):
			return i + 1
		case r == '"' || isCurly && !isStandard:
			quotes, afterQuote = quotes+1, true
		case r != ' ':
			escaped, afterQuote = r == '\\', false
		}
	}
	return len(text)
}

var unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\}`, `}`, `\{`, `{`)

func parseTag(text string) Tag {
	name, value := tagName(text)
	value = strings.TrimRight(strings.TrimSuffix(strings.TrimRight(value, " "), "]"), " ")
	for _, quotes := range [...][2]string{{`"`, `"`}, {"“", "”"}} {
		if inner, ok := strings.CutPrefix(value, quotes[0]); ok {
			value = strings.TrimSuffix(inner, quotes[1])
			break
		}
	}
	if strings.Contains(value, `\`) {
		value = unescape.Replace(value)
	}
	return Tag{name, strings.TrimSpace(value)}
}
