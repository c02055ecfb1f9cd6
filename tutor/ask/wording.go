package ask

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"kibitz/tutor/coach"
)

// wording is a regular expression that is compiled when first used, so that no other command waits for it.
type wording func() *regexp.Regexp

func lazily(abbreviations *strings.Replacer, text string) wording {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(abbreviations.Replace(text)) })
}

// MatchString reports whether a text holds the wording.
func (w wording) MatchString(text string) bool { return w().MatchString(text) }

// Parts of the wordings, which are matched against [plain] text. A "$" ends the question, give or take a
// word such as "here".
var phrases = strings.NewReplacer(
	"THEY", `(he|she|they|it|that|this|(that|this|the last|his|her|their) move|white|black|the bot|the computer|(my |the )?(opponent|enemy))`,
	"MAN", `(king|queen|rook|bishop|knight|horse|pawn|piece)s?`,
	"FAULT", `(bad|wrong|mistake|blunder|blundered|error|inaccuracy|inaccurate|dubious|terrible|awful|weak|poor|losing|worse)`,
	"$", `( (here|now|next|then|please|coach|right now|instead|today|first|(in|from|of|about|on|with) (here|(this|the|my) (position|one|game))|(for|as) (me|us|white|black)))*\s*$`,
)

// anyOf matches any of some runs of whole words.
func anyOf(wordings ...string) wording {
	return lazily(phrases, `\b(?:`+strings.Join(wordings, "|")+`)\b`)
}

// filler is the words that give a question no subject of its own.
const filler = `a about again all am an and any anything are as at be been bit black blacks bot but by can chess coach come could current
	currently did do does doing dont engine explain for from game get getting give go going got had has have he hello help her here hey hi him his how i idk if in
	is it its just know like look looks me mine more most move moves much my need next no not now of ok okay on one opponent opponents or our
	piece pieces please position quite really right see she should show side so some something stockfish such supposed sure tell than that the their them then there
	these they think this to too turn understand up us very want was we well were what where which white whites who why will with would you your`

// subjectWords returns plain words less the filler.
func subjectWords(words string) []string {
	idle := strings.Fields(filler)
	return slices.DeleteFunc(strings.Fields(words), func(w string) bool { return slices.Contains(idle, w) })
}

// saysOnly reports whether plain words are some of the keywords, and otherwise filler.
func saysOnly(words, keywords string) bool {
	rest, wanted := subjectWords(words), strings.Fields(keywords)
	return len(rest) > 0 && !slices.ContainsFunc(rest, func(w string) bool { return !slices.Contains(wanted, w) })
}

var (
	nonWord   = regexp.MustCompile(`[^\pL\d]+`)
	spellings = map[string]string{
		"whats": "what is", "whos": "who is", "hows": "how is", "wheres": "where is", "whys": "why is", "im": "i am", "hes": "he", "theyre": "they",
		"wat": "what", "wht": "what", "shud": "should", "shoud": "should", "u": "you", "y": "why", "pls": "please", "plz": "please", "thanks": "",
		"wasnt": "was", "isnt": "is", "opp": "opponent", "exactly": "", "actually": "",
	}
)

// plain returns a question in small letters, with no punctuation, and with its short forms spelt out.
func plain(text string) string {
	words := nonWord.Split(strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(text)), -1)
	for i, word := range words {
		if full, short := spellings[word]; short {
			words[i] = full
		}
	}
	return coach.Joined(" ", words...)
}
