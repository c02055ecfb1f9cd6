package question

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const mostOffers = 3

// offers returns the questions of the likeliest labels, with the details of the one that was asked.
func (r Reader) offers(p parsed, ranked []guess) (questions []string) {
	ranked = slices.Clone(ranked)
	slices.SortStableFunc(ranked, func(a, b guess) int { return cmp.Compare(b.odds, a.odds) })
	for _, g := range ranked {
		label := r.model.Labels[g.label]
		if len(questions) == mostOffers || g.odds < faint && len(questions) > 1 {
			break
		} else if label == Other || strings.HasPrefix(label, "follow/") || r.priors(p)(label) < 0.1 {
			continue
		}
		offer := r.parse(r.model.Questions[g.label], nil)
		switch name, _, _ := strings.Cut(label, "/"); name {
		case "judge_move":
			offer.text = `Judge the move "` + p.text[p.moves[0].Start:p.moves[len(p.moves)-1].End] + `".`
		case "piece", "square":
			offer.text = severalPieces.ReplaceAllString(replaced(offer, p, false), "$1")
		case "game", "games", "results":
			if name := valueOf(p.words, opponent); name != "" {
				offer.text = strings.TrimRight(offer.text, ".?") + " against " + name + "?"
			}
		}
		questions = append(questions, offer.text)
	}
	return questions
}

// severalPieces would not suit an offer, which asks of one.
var severalPieces = regexp.MustCompile(`(?i)\b(pawn|knight|bishop|rook|queen)s\b`)
