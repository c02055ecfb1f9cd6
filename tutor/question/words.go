package question

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// word is one word of a question.
type word struct {
	text       string // in small letters, with no accent or apostrophe, and with a slip of the keyboard put right
	start, end int    // in the question
	kind       kind   // of argument that it gives, if any
	value      string // that argument; "" for a word that only goes on with the one before
	unknown    bool   // no example has it
	opens      bool   // it starts a clause
}

var (
	// A token may be a name, which can hold hyphens. Otherwise it is split at them.
	token   = regexp.MustCompile(`\{OPPONENT\}|\d+\+\d+|[+-]\d+(?:\.\d+)?|\d\.\d\b|[\pL\d]+(?:['’_-]+[\pL\d]+)*_*|\?[?!]|![?!]|[♔-♟#]`)
	part    = regexp.MustCompile(`[^_-]+`)
	unsplit = regexp.MustCompile(`(?i)^(?:\d{4}-\d\d-\d\d|[o0]-[o0](?:-[o0])?|[+-].*)$`)

	shortForms = map[string]string{
		"whats": "what is", "whos": "who is", "hows": "how is", "wheres": "where is", "whys": "why is", "im": "i am", "ive": "i have", "hes": "he is",
		"shes": "she is", "theyre": "they are", "thats": "that is", "theres": "there is", "whatd": "what did", "howd": "how did", "whyd": "why did",
		"wat": "what", "wht": "what", "shud": "should", "u": "you", "y": "why", "ur": "your", "pls": "please", "plz": "please", "opp": "opponent",
		"dont": "do not", "doesnt": "does not", "didnt": "did not", "cant": "can not", "cannot": "can not", "isnt": "is not", "wasnt": "was not",
		"wont": "will not", "shouldnt": "should not", "couldnt": "could not", "wouldnt": "would not", "arent": "are not", "shouldve": "should have",
		"versus": "against", "vs": "against", "v": "against", "horse": "knight", "horsey": "knight", "color": "colour", "colors": "colours",
		"defense": "defence", "center": "centre", "analyze": "analyse", "practise": "practice",
	}
)

func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// split returns the words of a question, and the question with its slips put right, which their places refer to.
func (r Reader) split(question string, known vocabulary) (words []word, mended string) {
	var b strings.Builder
	add := func(gap, typed string, w word) {
		b.WriteString(gap)
		w.start, w.opens = b.Len(), len(words) == 0 || strings.ContainsAny(gap, ",.;:?!") && !strings.ContainsAny(words[len(words)-1].text, "0123456789")
		b.WriteString(typed)
		w.end = b.Len()
		for text := range strings.FieldsSeq(w.text) {
			w.text = text
			words, w.opens = append(words, w), false
		}
	}
	done := 0
	for _, at := range token.FindAllStringIndex(question, -1) {
		typed := question[at[0]:at[1]]
		if name, is := r.nameIn(typed, words, known); is {
			add(question[done:at[0]], typed, word{text: "name", kind: opponent, value: name})
			done = at[1]
			continue
		}
		parts := part.FindAllStringIndex(typed, -1)
		if unsplit.MatchString(typed) {
			parts = [][]int{{0, len(typed)}}
		}
		for _, p := range parts {
			typed := typed[p[0]:p[1]]
			text := fold(typed)
			if mend := known.mend(text); mend != text && shortForms[text] == "" {
				typed, text = mend, mend
			}
			w := word{text: text, unknown: !known.has(text)}
			if full, short := shortForms[text]; short {
				w = word{text: full}
			}
			add(question[done:at[0]+p[0]], typed, w)
			done = at[0] + p[1]
		}
	}
	return words, b.String() + question[done:]
}

// nameIn returns the opponent's name that a token is. One that the student has not played is a name only after "against".
func (r Reader) nameIn(typed string, before []word, known vocabulary) (string, bool) {
	name := strings.TrimSuffix(strings.TrimSuffix(typed, "'s"), "’s")
	text, expected := fold(name), len(before) > 0 && (before[len(before)-1].text == "against" || before[len(before)-1].kind == opponent)
	isWord := known.has(text) || shortForms[text] != ""
	switch {
	case typed == "{OPPONENT}": // as the examples write it
		return typed, true
	case isWord && !expected, shapeOf(text) != "":
		return "", false
	case r.IsOpponent != nil && (!isWord || known[text] < rareWord) && r.IsOpponent(name):
		return name, true
	}
	first, _, _ := strings.Cut(text, "-")
	if !expected || isWord || before[len(before)-1].kind == opponent {
		return name, false
	}
	looksLikeName := !known.has(first) || strings.ContainsAny(text, "_0123456789")
	isTypo := len(text) >= 6 && known.mend(text) != text
	return name, looksLikeName && !isTypo
}

// vocabulary counts the words of the examples. Those of the lessons alone have a count of 0.
type vocabulary map[string]int

// rareWord is the count under which a word may also be someone's name.
const rareWord = 20

// has reports whether a word is known. To the nil vocabulary, every word is.
func (v vocabulary) has(word string) bool {
	_, found := v[word]
	return found || v == nil
}

// mend returns the commonest known word that is one slip away from an unknown one, or else that one.
func (v vocabulary) mend(typed string) string {
	const shortest, longest = 3, 20
	if v.has(typed) || len(typed) < shortest || len(typed) > longest || strings.ContainsFunc(typed, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return typed
	}
	best, most := typed, 0
	try := func(word string, likelihood int) {
		if count := likelihood * v[word]; count > most {
			best, most = word, count
		}
	}
	for i := range len(typed) + 1 {
		head, tail := typed[:i], typed[i:]
		if len(tail) > 1 {
			try(head+tail[1:2]+tail[:1]+tail[2:], 30)
		}
		if tail != "" && len(typed) > shortest && i > 0 {
			try(head+tail[1:], 3)
		}
		for letter := 'a'; letter <= 'z' && i > 0; letter++ {
			try(head+string(letter)+tail, 10)
			if tail != "" && len(typed) > shortest+1 {
				try(head+string(letter)+tail[1:], 1)
			}
		}
	}
	return best
}

var shapes = []struct {
	name    string
	pattern *regexp.Regexp
}{
	{"SQUARE", regexp.MustCompile(`^[a-h][1-8]$`)},
	{"MOVE", regexp.MustCompile(`^(?:[kqrbn]?[a-h]?[1-8]?x?[a-h][1-8][qrbn]?|[o0]-[o0](?:-[o0])?)$`)},
	{"RATING", regexp.MustCompile(`^(?:[4-9]\d0|[12]\d\d0)s?$`)},
	{"NUMBER", regexp.MustCompile(`^\d+(?:st|nd|rd|th)?$`)},
	{"CONTROL", regexp.MustCompile(`^\d+\+\d+$`)},
	{"SCORE", regexp.MustCompile(`^(?:[+-]\d.*|\d\.\d|m\d+)$`)},
	{"DAY", regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)},
}

// shapeOf names the kind of figure or notation that a word is, or returns "".
func shapeOf(text string) string {
	if strings.ContainsAny(text, "0123456789-") {
		for _, s := range shapes {
			if s.pattern.MatchString(text) {
				return s.name
			}
		}
	}
	return ""
}
