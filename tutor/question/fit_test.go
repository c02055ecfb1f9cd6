package question

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/tutor/lesson"
	"kibitz/tutor/query"
)

var update = flag.Bool("update", false, "fit the model to the examples again, and cross-validate it")

var today = time.Date(2025, 3, 12, 9, 0, 0, 0, time.UTC) // a Wednesday

type example struct {
	label, text string
	parsed
}

// examples returns those of the folder, and one for each lesson's title. The first of a label is the one that is offered.
func examples(t testing.TB) (all []example) {
	files, _ := filepath.Glob("examples/*.txt")
	add := func(label, text string) { all = append(all, example{label, text, Reader{Now: today}.parse(text, nil)}) }
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		label, repeats := "", 0
		for line := range strings.Lines(string(content)) {
			if name, is := strings.CutPrefix(strings.TrimSpace(line), "# "); is {
				label = name
				repeats = offerRepeats
			} else {
				for ; repeats > 0; repeats-- {
					add(label, strings.TrimSpace(line))
				}
				repeats = 1
			}
		}
	}
	for _, l := range lesson.All() {
		add("lesson/"+l.Key, l.Title)
		add("lesson/"+l.Key, "explain "+l.Title)
	}
	return all
}

func digestOf(all []example) string {
	hash := sha256.New()
	for _, e := range all {
		fmt.Fprintln(hash, e.label, e.text, features(e.words, e.moves))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func areaOf(label string) string {
	name, _, _ := strings.Cut(label, "/")
	if q, found := query.Named(name); q.OnBoard {
		return "area of the board"
	} else if name == "rule" || name == "lesson" {
		return "area of chess at large"
	} else if !found || name == "help" {
		return "area of " + name
	}
	return "area of the student"
}

// outline returns a model with its labels and words, and no weights.
func outline(all []example) *model {
	m, columns := &model{Digest: digestOf(all), Words: vocabulary{}}, map[string]int{}
	for _, l := range lesson.All() {
		for _, w := range (Reader{}).parse(l.Text, nil).words {
			m.Words[w.text] += 0
		}
	}
	for phrase := range lexicon() {
		for text := range strings.FieldsSeq(phrase) {
			m.Words[text]++
		}
	}
	for _, e := range all {
		for _, w := range e.words {
			m.Words[w.text]++
		}
		if !slices.Contains(m.Labels, e.label) {
			name, _, _ := strings.Cut(e.label, "/")
			var own [3]int
			for i, key := range []string{e.label, "query " + name, areaOf(e.label)} {
				if _, found := columns[key]; !found {
					columns[key] = len(columns)
				}
				own[i] = columns[key]
			}
			m.Labels, m.Questions, m.Columns = append(m.Labels, e.label), append(m.Questions, e.text), append(m.Columns, own)
		}
	}
	return m
}

// noisy returns an example as someone else might have put it: with words left out, and its rare ones unknown.
func noisy(e example, known vocabulary, random *rand.Rand) (words []word) {
	for _, w := range e.words {
		if random.Float64() < 0.3/float64(known[w.text]) && w.kind == "" && shapeOf(w.text) == "" {
			w.text, w.unknown = "", true
		} else if random.Float64() < 0.1 && len(e.words) > 4 {
			continue
		}
		words = append(words, w)
	}
	return words
}

// The settings of the fit, chosen on the examples that the test sets aside.
const (
	epochs, firstRate, dropout = 16, 0.4, 0.25
	pairShare, shared          = 0.3, 0.2 // of the rate: for a feature of several words, and for the column of a query or an area
	smallest                   = 0.1      // weight that is kept
	offerRepeats               = 4        // an offered question must be understood
)

// fit is stochastic gradient descent, with a falling rate and dropout.
func fit(all []example) *model {
	m, random := outline(all), rand.New(rand.NewPCG(1, 2))
	width, counts, weights := len(m.Labels)+60, map[string]int{}, map[string][]float64{}
	for _, e := range all {
		for _, f := range features(e.words, e.moves) {
			counts[f]++
		}
	}
	for epoch := range epochs {
		rate := firstRate * (1 - float64(epoch)/float64(epochs))
		for _, i := range random.Perm(len(all)) {
			present, sums := features(noisy(all[i], m.Words, random), all[i].moves), make([]float64, width)
			var rows [][]float64
			var shares []float64
			for _, f := range present {
				if counts[f] < 2 && strings.ContainsAny(f, " &") && !strings.Contains(f, "UNKNOWN") || random.Float64() < dropout {
					continue
				} else if weights[f] == nil {
					weights[f] = make([]float64, width)
				}
				rows, shares = append(rows, weights[f]), append(shares, map[bool]float64{true: pairShare, false: 1}[strings.ContainsAny(f, " &")])
				for c, w := range weights[f] {
					sums[c] += w
				}
			}
			scale := scaleOf(len(present)) / (1 - dropout)
			gradient := make([]float64, width)
			for label, p := range m.softmax(sums, scale) {
				if m.Labels[label] == all[i].label {
					p--
				}
				for level, c := range m.Columns[label] {
					gradient[c] += p * scale * rate * [...]float64{1, shared, shared}[level]
				}
			}
			for k, row := range rows {
				for c, g := range gradient {
					row[c] -= g * shares[k]
				}
			}
		}
	}
	for _, f := range slices.Sorted(maps.Keys(weights)) {
		start := len(m.Weights)
		for c, w := range weights[f] {
			if math.Abs(w) >= smallest {
				m.Targets, m.Weights = append(m.Targets, uint16(c)), append(m.Weights, int8(max(-127, min(127, math.Round(w*weightScale)))))
			}
		}
		if len(m.Weights) > start {
			m.Features, m.Starts = append(m.Features, f), append(m.Starts, int32(start))
		}
	}
	m.Starts = append(m.Starts, int32(len(m.Weights)))
	return m
}

func TestTheModelIsFittedToTheExamples(t *testing.T) {
	all := examples(t)
	if !*update {
		if fitted().Digest != digestOf(all) {
			t.Fatal("the examples or their features have changed: run go generate ./tutor/question")
		}
		return
	}
	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(fit(all)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("../../assets/questions.gob", file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	var rest, aside []example
	for i, e := range all {
		if i%7 == 3 && !slices.Contains(fitted().Questions, e.text) {
			aside = append(aside, e)
		} else {
			rest = append(rest, e)
		}
	}
	m, outcomes := fit(rest), map[string]int{}
	for _, e := range aside {
		r := Reader{Now: today, Board: areaOf(e.label) == "area of the board", model: m}
		if strings.HasPrefix(e.label, "follow/") {
			r.Before.label = "results"
		}
		best := r.rank(r.parse(e.text, m.Words), "")[0]
		outcome := "another subject"
		switch {
		case best.subject < sure:
			outcome = "unsure"
		case subjectOf(m.Labels[best.label]) == subjectOf(e.label):
			outcome = "right"
		default:
			t.Logf("%.2f %s for %s: %s", best.subject, m.Labels[best.label], e.label, e.text)
		}
		outcomes[outcome]++
	}
	t.Logf("%d bytes; of %d examples set aside: %v", file.Len(), len(aside), outcomes)
}
