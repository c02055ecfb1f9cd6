package pgn

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"kibitz/engine/rules"
)

// Write writes a game in export format, followed by an empty line. It is [Game.String] on a writer.
func Write(w io.Writer, g *Game) error {
	_, err := io.WriteString(w, g.String())
	return err
}

// String returns the game in export format, followed by an empty line. The seven standard tags come
// first, and Result, SetUp and FEN follow the game's fields, not its Tags. Text cannot break out of a
// tag or a comment: in comments, braces become parentheses and line breaks spaces. An illegal move
// is a bug in the caller, and panics.
func (g *Game) String() string {
	var w writer
	result := string(cmp.Or(g.Result, rules.Unfinished))
	for _, tag := range exportTags(g, result) {
		fmt.Fprintf(&w, "[%s \"%s\"]\n", tag.Name, escapeTag.Replace(Clean(tag.Value)))
	}
	w.WriteByte('\n')
	w.line(g.Start, g.Main)
	w.word(result)
	w.WriteString("\n\n")
	return w.String()
}

var (
	escapeTag     = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")
	escapeComment = strings.NewReplacer("{", "(", "}", ")")
)

func exportTags(g *Game, result string) Tags {
	var tags Tags
	for _, tag := range [...]Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}} {
		tags = append(tags, Tag{tag.Name, cmp.Or(g.Tags.Get(tag.Name), tag.Value)})
	}
	tags = append(tags, Tag{"Result", result})
	for _, tag := range g.Tags {
		tag.Name = strings.Map(func(r rune) rune {
			if r > 'z' || r == '-' || !isNameByte(byte(r)) {
				return '_'
			}
			return r
		}, tag.Name)
		named := func(other Tag) bool { return strings.EqualFold(other.Name, tag.Name) }
		if tag.Name != "" && !named(Tag{Name: "SetUp"}) && !named(Tag{Name: "FEN"}) && !slices.ContainsFunc(tags, named) {
			tags = append(tags, tag)
		}
	}
	if !g.Start.IsStart() {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", g.Start.FEN()})
	}
	return tags
}

// maxColumns is the longest line that the export format allows.
const maxColumns = 79

// writer fills lines with words.
type writer struct {
	strings.Builder
	column int
	opened bool // a variation opens with the next word
}

func (w *writer) word(text string) {
	if w.opened {
		text, w.opened = "("+text, false
	}
	// At the start of a line, % would hide the line from other readers and [ would look like a tag.
	risky := text[0] == '%' || text[0] == '[' && !strings.HasPrefix(text, "[%")
	switch {
	case w.column == 0:
	case w.column+1+len(text) > maxColumns && !risky:
		w.WriteByte('\n')
		w.column = 0
	default:
		w.WriteByte(' ')
		w.column++
	}
	w.WriteString(text)
	w.column += len(text)
}

func (w *writer) line(position *rules.Position, line Line) {
	w.comment(Move{Comment: line.Comment})
	interrupted := true
	for _, m := range line.Moves {
		text, next := "--", (*rules.Position)(nil)
		if m.Move.IsZero() {
			next = position.Pass()
		} else {
			text, next = position.SAN(m.Move), position.Play(m.Move)
		}
		if interrupted || position.Turn() == rules.White {
			text = position.NumberPrefix() + " " + text
		}
		w.word(text)
		for _, nag := range m.NAGs {
			w.word("$" + strconv.Itoa(int(nag)))
		}
		interrupted = w.comment(m)
		for _, variation := range m.Variations {
			if len(variation.Moves) > 0 {
				w.variation(position, variation)
				interrupted = true
			}
		}
		position = next
	}
}

func (w *writer) variation(position *rules.Position, line Line) {
	w.opened = true
	w.line(position, line)
	if w.column >= maxColumns {
		w.WriteByte('\n')
		w.column = 0
	}
	w.WriteByte(')')
	w.column++
}

// comment writes a move's score, clock and comment, and reports whether it has any.
func (w *writer) comment(m Move) bool {
	var words []string
	if m.Eval != nil {
		words = append(words, "[%eval "+m.Eval.String()+"]")
	}
	if m.HasClock {
		words = append(words, "[%clk "+formatClock(m.Clock)+"]")
	}
	words = append(words, commentWords(m.Comment)...)
	if len(words) == 0 {
		return false
	}
	words[0] = "{ " + words[0]
	words[len(words)-1] += " }"
	for _, word := range words {
		w.word(word)
	}
	return true
}

func commentWords(text string) []string { return strings.Fields(escapeComment.Replace(Clean(text))) }

// AsComment returns a text as it reads once it has been written as a comment.
func AsComment(text string) string { return strings.Join(commentWords(text), " ") }
