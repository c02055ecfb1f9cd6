package gate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Reason is the kind of fault for which a reply is rejected. Its text may be stored and shown.
type Reason string

// The reasons.
const (
	BadForm       Reason = "form"     // empty, too long, or not plain English
	FalseMove     Reason = "move"     // a move that is not in the lines, or not by that side or in that order
	FalseRole     Reason = "role"     // a move called best, bad, played or threatened that is not
	FalsePiece    Reason = "piece"    // a piece that is not on that square, or not of that side
	FalseRelation Reason = "relation" // an attack, defence, capture or check that is not there
	FalseMotif    Reason = "motif"    // a motif that is not there, or has other men in it
	FalseMate     Reason = "mate"
	FalseMaterial Reason = "material"
	FalseStanding Reason = "standing" // who is better
	FalseNumber   Reason = "number"
	Unsupported   Reason = "unsupported" // a chess term that the facts do not use, or a claim in words that the gate cannot test
)

// Rejection is why a reply must not be shown.
type Rejection struct {
	Reason   Reason
	Words    string // the words at fault
	Sentence string // the sentence that holds them; empty for BadForm
}

func (r *Rejection) Error() string {
	if r.Reason == BadForm {
		return "the reply " + r.Words
	}
	return fmt.Sprintf("the facts do not bear out %q (%s) in %q", r.Words, r.Reason, r.Sentence)
}

// The longest replies, in bytes: several times what the prompt asks for.
const (
	maxReply = 2000
	maxName  = 60
)

var (
	link = regexp.MustCompile(`(?i)://|www\.|\w\.(com|org|net|io)\b|[<>{}]`)
	// A sentence ends at a stop that is not part of a move number, a decimal or a move's annotation.
	sentenceEnd = regexp.MustCompile(`(?:(?:[^\d.\s]|[a-hA-H][1-8]|\d{3}|\b(?:in|of|about) \d+|-0)\.|[^?!\d+#][?!]|[\d+#]!)["')]*\s+|\n`)
)

// Check returns nil if everything that a reply says about chess is among the facts, and a
// [*Rejection] if not. The reply should already be plain text.
func (f Facts) Check(reply string) error {
	if fault := f.formFault(reply); fault != "" {
		return &Rejection{Reason: BadForm, Words: fault}
	}
	r := newReader(f)
	coached := sentences(f.Text)
	for _, sentence := range sentences(reply) {
		// The coach's own sentences are read too, since later ones may refer to their moves.
		if rejection := r.read(parse(sentence, f.Student)); rejection != nil && !slices.Contains(coached, sentence) {
			rejection.Sentence = sentence
			return rejection
		}
	}
	// Praise has more wordings than a lexicon holds, so an error may be named only to be faulted.
	if r.namedError != "" && !r.faulted && reply != f.Text {
		return &Rejection{Reason: FalseRole, Words: r.namedError, Sentence: reply}
	}
	return nil
}

func (f Facts) formFault(reply string) string {
	plain := spelling.Replace(reply)
	switch {
	case !strings.ContainsFunc(plain, unicode.IsLetter):
		return "is empty"
	case len(reply) > maxReply, f.Task == Name && (len(reply) > maxName || strings.Contains(reply, "\n")):
		return "is too long"
	case link.MatchString(strings.ReplaceAll(plain, "->", "")):
		return "holds a link or markup"
	case strings.ContainsFunc(plain, func(r rune) bool { return r > unicode.MaxASCII || r < ' ' && r != '\n' }):
		return "is not in plain English letters" // a look-alike letter could hide a move
	}
	return ""
}

// spelling turns typography and figurines into ASCII.
var spelling = strings.NewReplacer(
	"’", "'", "‘", "'", "“", `"`, "”", `"`, "…", "...", "—", " ; ", " – ", " ; ", " - ", " ; ", "–", "-", "‑", "-",
	"×", "x", "→", " to ", "•", " ", "·", ";", "é", "e", "ü", "u", "ö", "o", "á", "a", "ó", "o", "\ufe0f", "", "\ufe0e", "",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
)

func sentences(text string) []string {
	text = spelling.Replace(text) + "\n"
	var all []string
	start := 0
	for _, end := range sentenceEnd.FindAllStringIndex(text, -1) {
		if sentence := strings.TrimSpace(text[start:end[1]]); sentence != "" {
			all = append(all, sentence)
		}
		start = end[1]
	}
	return all
}
