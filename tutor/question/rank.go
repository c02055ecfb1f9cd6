package question

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/tutor/query"
)

// guess is a label with its probability, and that of all the labels on its subject.
type guess struct {
	label         int
	odds, subject float64
}

// subjectOf returns what a label shares with those whose answers would also do: its query, unless each topic is a subject.
func subjectOf(label string) string {
	name, _, _ := strings.Cut(label, "/")
	if slices.Contains([]string{"rule", "lesson", "help", "skill", "board", "follow"}, name) {
		return label
	}
	return name
}

func (r Reader) rank(p parsed, favoured string) []guess {
	odds := r.model.odds(features(p.words, p.moves))
	priors := r.priors(p)
	for i, label := range r.model.Labels {
		odds[i] *= priors(label)
		if strings.HasPrefix(label+"/", favoured+"/") {
			odds[i] *= 10
		}
	}
	bySubject := map[string]float64{}
	for i, share := range normalised(odds) {
		bySubject[subjectOf(r.model.Labels[i])] += share
	}
	ranked := make([]guess, len(odds))
	for i, label := range r.model.Labels {
		ranked[i] = guess{i, odds[i], bySubject[subjectOf(label)]}
	}
	slices.SortStableFunc(ranked, func(a, b guess) int { return cmp.Or(cmp.Compare(b.subject, a.subject), cmp.Compare(b.odds, a.odds)) })
	return ranked
}

// priors returns how much likelier each label is for what the examples do not show: the board, the conversation, and the
// arguments that its query needs.
func (r Reader) priors(p parsed) func(label string) float64 {
	lacks := map[string]bool{
		"judge_move": len(p.moves) == 0, "game/move": moveNumber(p.words) == 0, "piece": find(p.words, piece) < 0 && find(p.words, square) < 0,
		"square": find(p.words, square) < 0 && !has(p.words, "squares,outpost,outposts,holes"),
	}
	namesMove := slices.ContainsFunc(p.words, func(w word) bool { return shapeOf(w.text) == "MOVE" })
	refersBack, personal := has(p.words, "it,that,there,them"), has(p.words, "my,his,her,their,this,here,now")
	return func(label string) float64 {
		name, _, _ := strings.Cut(label, "/")
		switch q, _ := query.Named(name); {
		case lacks[label], name == "follow" && r.Before.label == "":
			return 0.02
		case q.OnBoard && !r.Board:
			return 0.15
		case name == "judge_move" && namesMove:
			return 20
		case q.OnBoard && personal:
			return 8
		case q.OnBoard, name == "follow":
			return 3
		case refersBack && subjectOf(label) == subjectOf(r.Before.label):
			return 30
		}
		return 1
	}
}
