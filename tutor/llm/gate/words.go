package gate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"kibitz/assets"
)

// Reason is why a reply is rejected.
type Reason string

// The reasons.
const (
	Chess    Reason = "chess"    // its own words have a move, a square, a piece or a colour
	Number   Reason = "number"   // or a figure
	Wording  Reason = "wording"  // or anything else that is not on the list, such as a judgement or a negation
	Citation Reason = "citation" // it cites a sentence that does not exist
	Form     Reason = "form"     // it is empty or too long
)

// Rejection is the error of a reply that may not be shown. Its message does not repeat the reply.
type Rejection struct {
	Reason Reason
	words  string // that are at fault
}

func (r *Rejection) Error() string { return "the gate rejected the reply (" + string(r.Reason) + ")" }

// Advice tells the model what to put right.
func (r *Rejection) Advice() string {
	if r.Reason == Form {
		return "That reply was empty or too long. Write it again."
	}
	return fmt.Sprintf("That reply was refused, because it may not have: %s. Write it again by the rules; citations alone will do.", r.words)
}

// vocabulary is the closed list. Each field is words, but for Barred, which is pairs of them.
type vocabulary struct{ Plain, Inflected, Terms, Barred []string }

var allowed = sync.OnceValue(func() (v vocabulary) {
	var file struct{ Plain, Inflected, Terms, Barred string }
	if err := yaml.Unmarshal(assets.PlainWords, &file); err != nil {
		panic(err) // every test reads it
	}
	return vocabulary{strings.Fields(file.Plain), strings.Fields(file.Inflected), strings.Fields(file.Terms), strings.Split(strings.TrimSpace(file.Barred), ", ")}
})

// inflects reports whether a word is one of some roots, or its plural or participle.
func inflects(word string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool {
		last := root[len(root)-1:]
		stem := strings.TrimSuffix(root, "e")
		forms := []string{root, root + "s", root + "es", stem + "ed", stem + "ing", root + last + "ed", root + last + "ing"}
		if stem, is := strings.CutSuffix(root, "y"); is {
			forms = append(forms, stem+"ies", stem+"ied")
		}
		return strings.HasPrefix(word, root[:1]) && slices.Contains(forms, word)
	})
}

// wordsOf splits a text at spaces and plain punctuation, so that any other character stays in a word, and spoils it.
func wordsOf(text string) []string {
	text = strings.NewReplacer("’", "'").Replace(strings.ToLower(text))
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \n.,;:?!-–—()\"“”", r) })
	for i, word := range words {
		if owner, is := strings.CutSuffix(word, "'s"); is && owner == "opponent" {
			words[i] = owner
		}
	}
	return words
}

// termsIn returns the terms of chess that a text of kibitz's uses.
func termsIn(text string) (used []string) {
	words := wordsOf(text)
	for _, term := range allowed().Terms {
		if slices.ContainsFunc(words, func(word string) bool { return inflects(word, []string{term}) }) {
			used = append(used, term)
		}
	}
	return used
}

// chessWord only chooses the reason for a word that is not on the list.
var chessWord = regexp.MustCompile(`[a-h][1-8]|^(?:o|white|black|king|queen|rook|bishop|knight|pawn|castle)(?:'?s)?$`)

// checkOwn rejects a model's own words unless each is on the list, or among some more.
func checkOwn(text string, more []string) error {
	v, words := allowed(), wordsOf(text)
	var faults []string
	for i, word := range words {
		if !slices.Contains(v.Plain, word) && !inflects(word, v.Inflected) && !inflects(word, more) {
			faults = append(faults, word)
		} else if i > 0 && slices.Contains(v.Barred, words[i-1]+" "+word) {
			faults = append(faults, words[i-1]+" "+word)
		}
	}
	if faults == nil {
		return nil
	}
	r := &Rejection{Wording, strings.Join(faults, ", ")}
	if slices.ContainsFunc(faults, chessWord.MatchString) {
		r.Reason = Chess
	} else if strings.ContainsAny(r.words, "0123456789") {
		r.Reason = Number
	}
	return r
}

// ReadName returns a model's name for a weakness, or a [*Rejection]. It may use the words of kibitz's own name for it.
func ReadName(reply, own string) (string, error) {
	const longest = 60
	name := strings.Trim(reply, `"“”. `)
	if name == "" || len(name) > longest || strings.Contains(name, "\n") {
		return "", &Rejection{Reason: Form}
	}
	return name, checkOwn(name, wordsOf(own))
}
