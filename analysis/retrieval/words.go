package retrieval

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Stems returns the words of an English text that bear on its subject, in order, in lower case, and
// without their accents and endings.
func Stems(text string) []string { return chess().stems(text) }

// Senses returns the [Stems] of a text with one for all synonyms, and after them those of any terms that it describes.
func Senses(text string) []string {
	senses := chess().senses(Stems(text))
	for _, d := range chess().described(senses) {
		senses = append(senses, d.term...)
	}
	return senses
}

// idioms spells out contractions, and the phrases that do not mean what their words do.
var idioms = strings.NewReplacer(
	"can't", "cannot", "can’t", "cannot", "won't", "not", "won’t", "not", "n't", " not", "n’t", " not",
	" end up ", " ", " ends up ", " ", " ended up ", " ", " ending up ", " ",
	"pick up ", "capture ", "picks up ", "capture ", "picked up ", "capture ",
)

// words splits a text into plain lower-case words.
func words(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(idioms.Replace(plain), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

const shortestStem = 3

// terms keep their endings, as they do not mean what their roots do.
var terms = []string{"opening", "ending", "queening", "passed"}

// stem cuts the endings of plurals and verbs, so that "pins", "pinned" and "pinning" are all "pin".
func stem(word string) string {
	if !strings.HasSuffix(word, "ss") {
		word = cut(word, "s")
	}
	if slices.Contains(terms, word) {
		return word
	}
	word = cut(word, "ly")
	if root := cut(cut(word, "ing"), "ed"); root != word {
		word = root
		if n := len(word); n > shortestStem && word[n-1] == word[n-2] && !strings.ContainsAny(word[n-1:], "lsf") {
			word = word[:n-1]
		}
	}
	if root := cut(word, "y"); root != word {
		return root + "i"
	}
	return cut(word, "e")
}

// cut removes an ending if that leaves enough of the word.
func cut(word, ending string) string {
	if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= shortestStem {
		return root
	}
	return word
}

// Only stems of these lengths are corrected: a shorter one is a slip away from too many others.
const shortestCorrected, longestCorrected = 5, 20

// spellings maps each known stem, and each long one with a letter left out, to that stem.
type spellings map[string]string

func newSpellings(vocabulary map[string]bool) spellings {
	s := spellings{}
	for _, known := range slices.Sorted(maps.Keys(vocabulary)) {
		for _, slip := range omissions(known) {
			if !vocabulary[slip] {
				s[slip] = known
			}
		}
		s[known] = known
	}
	return s
}

// correct returns the known stem that is one slip away from a long unknown one, or else that one.
func (s spellings) correct(typed string) string {
	if len(typed) < shortestCorrected {
		return typed
	}
	for _, form := range append([]string{typed}, omissions(typed)...) {
		if known, ok := s[form]; ok {
			return known
		}
	}
	return typed
}

// omissions returns a long stem without each of its letters in turn, except the first.
func omissions(word string) []string {
	if len(word) <= shortestCorrected || len(word) > longestCorrected {
		return nil
	}
	var all []string
	for i := 1; i < len(word); i++ {
		all = append(all, word[:i]+word[i+1:])
	}
	return all
}
