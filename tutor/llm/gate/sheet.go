// Package gate keeps a language model from stating chess.
//
// The model is shown a [Sheet] of kibitz's own sentences, by number. Its reply is those numbers, for which the sentences
// are shown whole, and words of its own, which must all be on a closed list. The list has no move, square, piece, colour
// or number, no word of judgement and no negation, so the gate has no English to understand.
package gate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Sheet is the answers that a model may cite. The zero Sheet has none.
type Sheet struct {
	sentences []sentence
	verdicts  []int // the sentences that are shown whether or not they are cited
}

type sentence struct {
	text              string
	answer, paragraph int // each is the index of its first sentence
}

var sentenceEnd = regexp.MustCompile(`[.?] +[A-Z\d]`)

// Add takes an answer of kibitz's, and returns it as the model is to see it: a numbered sentence to a line.
func (s *Sheet) Add(answer string) string {
	first := len(s.sentences)
	for paragraph := range strings.SplitSeq(answer, "\n") {
		opening, from := len(s.sentences), 0
		for _, at := range append(sentenceEnd.FindAllStringIndex(paragraph, -1), []int{len(paragraph) - 1}) {
			if text := strings.TrimSpace(paragraph[from : at[0]+1]); text != "" && text != "Yes." && text != "No." {
				s.sentences, from = append(s.sentences, sentence{text, first, opening}), at[0]+1
			}
		}
	}
	var lines strings.Builder
	for i := first; i < len(s.sentences); i++ {
		fmt.Fprintf(&lines, "[%d] %s\n", i+1, s.sentences[i].text)
	}
	return lines.String()
}

// AddVerdict is [Sheet.Add] for an answer whose first sentence is to lead every reply.
func (s *Sheet) AddVerdict(answer string) string {
	first := len(s.sentences)
	lines := s.Add(answer)
	if lines != "" {
		s.verdicts = append(s.verdicts, first)
	}
	return lines
}

// Passage is a part of a reply: some of kibitz's sentences, or the model's own words.
type Passage struct {
	Text string `json:"text"`
	Own  bool   `json:"own,omitempty"`
}

// longestReply is in bytes.
const longestReply = 4000

var citation = regexp.MustCompile(`\[(\d{1,4})(?: ?[-–] ?(\d{1,4}))?\]`)

// citationList matches "[1, 2]", which is two citations.
var citationList = regexp.MustCompile(`\[\d+(?:, ?\d+)+\]`)

// Read returns what a reply amounts to, or a [*Rejection].
//
// So that no sentence is taken out of its context, those of one answer stay together and in order, where the first is
// cited, and each brings with it its answer's first sentence and all that come before it in its paragraph.
func (s *Sheet) Read(reply string) ([]Passage, error) {
	if len(reply) > longestReply {
		return nil, &Rejection{Reason: Form}
	}
	reply = citationList.ReplaceAllStringFunc(s.unquoted(reply), strings.NewReplacer(", ", "][", ",", "][").Replace)
	var order []part
	shown := make([]bool, len(s.sentences))
	cite := func(i int) {
		cited := s.sentences[i]
		if !shown[cited.answer] {
			order = append(order, part{answer: cited.answer})
		}
		for shown[cited.answer] = true; i >= cited.paragraph; i-- {
			shown[i] = true
		}
	}
	for _, i := range s.verdicts {
		cite(i)
	}
	citations := citation.FindAllStringSubmatch(reply, -1)
	for k, own := range citation.Split(reply, -1) {
		own = strings.TrimLeft(strings.Join(strings.Fields(own), " "), ".,;: ")
		if own != "" {
			order = append(order, part{own: own})
		}
		if k == len(citations) {
			break
		}
		from, _ := strconv.Atoi(citations[k][1])
		to, _ := strconv.Atoi(citations[k][2])
		if from < 1 || max(from, to) > len(s.sentences) {
			return nil, &Rejection{Citation, citations[k][0]}
		}
		for i := from; i <= max(from, to); i++ {
			cite(i - 1)
		}
	}
	if len(order) == 0 {
		return nil, &Rejection{Reason: Form}
	}
	return s.passages(order, shown)
}

// part is some words of the model's, or with none the place of an answer.
type part struct {
	own    string
	answer int
}

// unquoted puts its number in place of each sentence that a reply has copied whole.
func (s *Sheet) unquoted(reply string) string {
	for i, quoted := range s.sentences {
		reply = strings.ReplaceAll(reply, quoted.text, fmt.Sprintf("[%d]", i+1))
	}
	return reply
}

func (s *Sheet) passages(order []part, shown []bool) ([]Passage, error) {
	passages := make([]Passage, len(order))
	var cited string
	for k, p := range order {
		passages[k] = Passage{p.own, p.own != ""}
		for i := p.answer; p.own == "" && i < len(shown) && s.sentences[i].answer == p.answer; i++ {
			gap := " "
			if s.sentences[i].paragraph == i {
				gap = "\n\n"
			}
			if shown[i] {
				passages[k].Text = strings.TrimSpace(passages[k].Text + gap + s.sentences[i].text)
				cited += " " + s.sentences[i].text
			}
		}
	}
	for _, p := range slices.DeleteFunc(slices.Clone(passages), func(p Passage) bool { return !p.Own }) {
		if err := checkOwn(p.Text, termsIn(cited)); err != nil {
			return nil, err
		}
	}
	return passages, nil
}
