package coach

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// voice words the remarks on one position for an audience.
type voice struct {
	Audience
	turn int // chooses among wordings; a side's consecutive moves get different ones
}

func (a Audience) at(p *rules.Position) voice { return voice{a, p.MoveNumber() + int(p.Turn())} }

// pick returns one of several wordings.
func (v voice) pick(wordings ...string) string { return wordings[v.turn%len(wordings)] }

// sayf fills in one of several wordings.
func (v voice) sayf(wordings []string, args ...any) string {
	return fmt.Sprintf(v.pick(wordings...), args...)
}

// who returns "you" or the side's name.
func (v voice) who(c rules.Color) string {
	if v.plays(c) {
		return "you"
	}
	return c.String()
}

// whose returns "your" or the side's name in the possessive.
func (v voice) whose(c rules.Color) string {
	if v.plays(c) {
		return "your"
	}
	return c.String() + "'s"
}

// does returns a side with whichever form of a verb agrees with it.
func (v voice) does(c rules.Color, second, third string) string {
	if v.plays(c) {
		return "you " + second
	}
	return c.String() + " " + third
}

// the names a piece without its owner: "the knight on e5", "the king".
func the(m motif.Piece) string {
	if m.Kind() == rules.King {
		return "the king"
	}
	return fmt.Sprintf("the %s on %s", m.Kind(), m.Square)
}

// piece is the, but with "your" for the student's pieces.
func (v voice) piece(m motif.Piece) string {
	if v.plays(m.Color()) {
		return "your" + strings.TrimPrefix(the(m), "the")
	}
	return the(m)
}

// owned names a piece by its owner and kind: "your king", "Black's queen".
func (v voice) owned(m motif.Piece) string { return v.whose(m.Color()) + " " + m.Kind().String() }

// Series joins words as "a, b and c", with the given conjunction.
func Series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// number spells out a small count.
func number(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine ten"); n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// Plural returns a count with its noun, such as "1 game" or "3 games".
func Plural(n int, noun string) string {
	switch stem, endsInCy := strings.CutSuffix(noun, "cy"); {
	case n == 1:
	case endsInCy: // as "inaccuracy" does
		noun = stem + "cies"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// Joined returns the parts that are not empty, with a separator between them.
func Joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Paragraphs returns the parts that are not empty, with a blank line between them.
func Paragraphs(parts ...string) string { return Joined("\n\n", parts...) }

// counted returns "a pawn" or "two pawns".
func counted(n int, noun string) string {
	if n == 1 {
		return "a " + noun
	}
	return number(n) + " " + noun + "s"
}

// kindsInWords puts sorted kinds into words: "the queen and two pawns".
func kindsInWords(kinds []rules.Kind) string {
	var words []string
	for _, k := range slices.Compact(slices.Clone(kinds)) {
		n := len(slices.DeleteFunc(slices.Clone(kinds), func(other rules.Kind) bool { return other != k }))
		words = append(words, strings.Replace(counted(n, k.String()), "a queen", "the queen", 1))
	}
	return Series(words, "and")
}

// swing puts material into words: "a knight for a pawn".
func (v voice) swing(h cause.MaterialSwing) string {
	exchange := slices.Equal(h.Won, []rules.Kind{rules.Rook}) && len(h.Given) == 1 && h.Given[0].Value() == rules.Knight.Value()
	switch {
	case len(h.Won) == 0 || h.Promotes && len(h.Given) > 0 || len(h.Won)+len(h.Given) > 4:
		return "material"
	case exchange && v.Level > Beginner:
		return "the exchange"
	case len(h.Given) == 0:
		return kindsInWords(h.Won)
	default:
		return kindsInWords(h.Won) + " for " + kindsInWords(h.Given)
	}
}

// notation writes the moves of a line from one ply up to another, with their numbers.
func notation(l motif.Line, from, to int) string { return l[from].LineSAN(l[from : to+1].Moves()...) }

// Percent writes a share of players, never as none or all of them.
func Percent(share float64) string {
	switch rounded := math.Round(100 * share); {
	case rounded < 1:
		return "under 1%"
	case rounded > 99:
		return "over 99%"
	default:
		return fmt.Sprintf("%.0f%%", rounded)
	}
}

// lower makes the start of a sentence fit the middle of another.
func lower(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }

// mostSentences is the length of any remark.
const mostSentences = 4

// prose makes sentences of the first clauses that are not empty.
func prose(clauses ...string) string {
	clauses = slices.DeleteFunc(clauses, func(c string) bool { return c == "" })
	clauses = clauses[:min(len(clauses), mostSentences)]
	for i, c := range clauses {
		if !strings.HasSuffix(c, "?") {
			c += "."
		}
		clauses[i] = Capital(c)
	}
	return strings.Join(clauses, " ")
}

// Capital returns words that start with an ASCII letter as they start a sentence.
func Capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
