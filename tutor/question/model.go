package question

import (
	"bytes"
	"encoding/gob"
	"math"
	"slices"
	"strings"
	"sync"

	"kibitz/analysis/retrieval"
	"kibitz/assets"
	"kibitz/tutor/query"
)

//go:generate go test -run TestTheModelIsFittedToTheExamples -update

// model is a logistic regression from a question's features to its label: a query's name, and perhaps a slash and a topic.
// A label's score is the sum of three columns: its own, its query's and its area's.
type model struct {
	Digest    string // of what it was fitted to
	Labels    []string
	Questions []string // for each label, as it is offered
	Columns   [][3]int // likewise
	Words     vocabulary

	Features []string // sorted
	Starts   []int32  // of each feature's weights, and the end of the last
	Targets  []uint16 // the column of each weight
	Weights  []int8   // in units of 1/weightScale
}

const weightScale = 24

var fitted = sync.OnceValue(func() *model {
	m := new(model)
	if err := gob.NewDecoder(bytes.NewReader(assets.Questions)).Decode(m); err != nil {
		panic("the embedded model of questions is damaged: " + err.Error())
	}
	return m
})

// odds returns the probability of each label.
func (m *model) odds(features []string) []float64 {
	sums := make([]float64, 3*len(m.Labels))
	for _, f := range features {
		if i, found := slices.BinarySearch(m.Features, f); found {
			for j := m.Starts[i]; j < m.Starts[i+1]; j++ {
				sums[m.Targets[j]] += float64(m.Weights[j]) / weightScale
			}
		}
	}
	return m.softmax(sums, scaleOf(len(features)))
}

// scaleOf keeps a long question from being surer than a short one for its length alone.
func scaleOf(features int) float64 { return 4 / math.Sqrt(float64(features)) }

func (m *model) softmax(sums []float64, scale float64) []float64 {
	odds := make([]float64, len(m.Labels))
	for i, c := range m.Columns {
		odds[i] = math.Exp(scale * (sums[c[0]] + sums[c[1]] + sums[c[2]]))
	}
	return normalised(odds)
}

func normalised(odds []float64) []float64 {
	var total float64
	for _, p := range odds {
		total += p
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}

// features returns a question's words and their senses, and the pairs of its words, in which a detail stands for its kind.
func features(words []word, moves []query.Mention) []string {
	all, run := []string{"bias"}, []string{"^"}
	for _, w := range words {
		general := w.text
		if stems := retrieval.Stems(w.text); len(stems) == 1 {
			general = stems[0]
		}
		switch {
		case w.kind == owner && w.value == "mine", w.kind == result, w.kind == gameKind, w.kind == extreme, w.kind == phase:
			all = append(all, string(w.kind))
		case w.kind != "":
			general = string(w.kind)
			if w.kind == piece || w.kind == opening {
				all = append(all, run[len(run)-1]+" "+w.value)
			}
		case shapeOf(w.text) != "":
			general = shapeOf(w.text)
		case w.unknown:
			general = "UNKNOWN"
		}
		all = append(all, w.text, general)
		if w.opens {
			all = append(all, "^ "+general)
		}
		if general != run[len(run)-1] {
			run = append(run, general)
		}
	}
	run = append(run, "$")
	for i := 1; i < len(run); i++ {
		all = append(all, run[i-1]+" "+run[i])
		if i > 1 {
			all = append(all, run[i-2]+" _ "+run[i], strings.Join(run[i-2:i+1], " "))
		}
	}
	senses := retrieval.Senses(textOf(words))
	for i, sense := range senses {
		all = append(all, "="+sense)
		for _, later := range senses[i+1 : min(i+4, len(senses))] {
			all = append(all, min(sense, later)+"&"+max(sense, later))
		}
	}
	for _, m := range moves {
		if m.Vague {
			all = append(all, "VAGUE MOVE")
		} else {
			all = append(all, "NAMED MOVE")
		}
	}
	if len(words) < 5 {
		all = append(all, "SHORT")
	}
	slices.Sort(all)
	return slices.Compact(all)
}
