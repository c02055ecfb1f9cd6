package pgn

import (
	"regexp"
	"slices"
	"strings"
)

// moveShape matches what looks like a move, in any language.
const moveShape = `(?:[\pL♔-♟]?[a-h]?[1-8]?[-x:]?[a-hA-H][1-8]|[O0]-[O0])`

// opening matches the start of a game without tags: a numbered move or two bare ones, perhaps after
// comments.
var opening = regexp.MustCompile(`^(?:\{[^}]*\}\s*)*(?:\d+\s*[.…):][.…\s]*(?:\{[^}]*\}\s*)*` + moveShape +
	`|(?:1\s+)?` + moveShape + `[!?]*(?:\s+` + moveShape + `|\s*\z))`)

// unquotedTag matches a tag that a game may start with, whose value has lost its quotes.
var unquotedTag = regexp.MustCompile(`^\[(?:Event|Site|White|SetUp|FEN) [^\]\n]*\]`)

// findGame returns the offset of the first game, past any prose, or the text's length. A tag starts
// a game anywhere, and moves do at the start of a line.
func findGame(text string) int {
	fresh := true
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\n':
			fresh = true
		case c == ' ':
		case c == '[' && startsTag(text[i:]), fresh && c == '[' && unquotedTag.MatchString(ahead(text, i)):
			return i
		case fresh && opening.MatchString(ahead(text, i)):
			return i
		default:
			fresh = false
		}
	}
	return len(text)
}

// findHeader returns the offset of the line break before the next game's tags, or the text's length.
func findHeader(text string) int {
	for at := 0; ; at++ {
		i := strings.Index(text[at:], "\n[")
		if i < 0 {
			return len(text)
		}
		at += i
		if startsTag(text[at+1:]) && (strings.HasSuffix(text[:at], "\n") || strings.HasPrefix(text[at+1:], "[Event ")) {
			return at
		}
	}
}

// game appends the tokens of the game that starts the text, of which there is at least one. It
// reports whether the game was closed, by its result or by the next game.
func (s *scanner) game(tokens []token) (_ []token, closed bool) {
	depth, moved, inHeader := 0, false, true
	for {
		gapStart := s.at
		t := s.next(inHeader)
		gap := s.text[gapStart:t.start]
		switch t.kind {
		case endToken:
			return tokens, false
		case tagToken:
			if !inHeader || strings.Count(gap, "\n") > 1 && s.repeats(t, tokens) {
				return tokens, true
			}
		case numberToken:
			if moved && depth == 0 && strings.Count(gap, "\n") > 1 && s.text[t.start:t.end] == "1." && !strings.HasPrefix(s.text[t.end:], " .") {
				return tokens, true
			}
		case wordToken:
			moved = true
		case openToken:
			depth, s.inVariations = depth+1, s.inVariations+1
		case closeToken:
			depth--
		case resultToken:
			if depth <= 0 {
				return s.closingComment(append(tokens, t)), true
			}
		}
		inHeader = inHeader && (t.kind == tagToken || t.kind == commentToken)
		if !s.mainOnly || s.inVariations == 0 {
			tokens = appendDoubling(tokens, t)
		}
		if t.kind == closeToken {
			s.inVariations = max(s.inVariations-1, 0)
		}
	}
}

// appendDoubling is append with less garbage: that grows a long slice by only a quarter at a time.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, item)
}

// repeats reports whether a header already has a tag, which after an empty line means that it
// belongs to the next game.
func (s *scanner) repeats(tag token, header []token) bool {
	name, _ := tagName(s.text[tag.start:tag.end])
	for _, t := range header[:min(len(header), MaxTags)] {
		if other, _ := tagName(s.text[t.start:t.end]); t.kind == tagToken && other == name {
			return true
		}
	}
	return false
}

// closingComment appends a comment that stands beside the result.
func (s *scanner) closingComment(tokens []token) []token {
	if strings.HasPrefix(strings.TrimLeft(s.text[s.at:], " "), "{") {
		if t := s.next(false); t.kind == commentToken {
			return append(tokens, t)
		}
	}
	return tokens
}
