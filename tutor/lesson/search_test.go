package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/motif"
	"kibitz/analysis/retrieval"
)

type question struct {
	lesson *Lesson
	words  string
}

// questions reads a file of lines that each give a lesson's key and a question.
func questions(t *testing.T, name string) []question {
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	var all []question
	for line := range strings.Lines(string(text)) {
		key, words, _ := strings.Cut(strings.TrimSpace(line), " ")
		l, ok := ByKey(key)
		if !ok {
			t.Fatalf("no lesson %q", key)
		}
		all = append(all, question{l, words})
	}
	return all
}

func keys(matches []*Lesson) []string {
	var all []string
	for _, m := range matches {
		all = append(all, m.Key)
	}
	return all
}

// borrowed returns how many of a question's words its lesson uses, and how many it has. The names of
// the men are not counted.
func (q question) borrowed() (used, all int) {
	men := retrieval.Stems("pawn knight bishop rook queen king")
	own := retrieval.Stems(q.lesson.Title + " " + q.lesson.Text + " " + q.lesson.Example.Note)
	for _, s := range retrieval.Stems(q.words) {
		if slices.Contains(men, s) {
			continue
		}
		if all++; slices.Contains(own, s) {
			used++
		}
	}
	return used, all
}

// The held-out questions' misses are not shown, so that the search is never tuned on them.
func TestQuestionsFindTheirLesson(t *testing.T) {
	for _, half := range []struct {
		name      string
		questions []question
		floor     float64
	}{{"tuning", questions(t, "tuning"), 0.95}, {"held-out", questions(t, "held-out"), 0.85}} {
		var hits, firsts, used, words int
		for _, q := range half.questions {
			found := keys(Search(q.words, 3))
			switch place := slices.Index(found, q.lesson.Key); {
			case place == 0:
				hits, firsts = hits+1, firsts+1
			case place > 0:
				hits++
			case half.name == "tuning":
				t.Logf("%q finds %v, not %s", q.words, found, q.lesson.Key)
			}
			u, w := q.borrowed()
			used, words = used+u, words+w
		}
		n := len(half.questions)
		t.Logf("%s: %d of %d in the top three, %d first; %d of %d words are the lesson's", half.name, hits, n, firsts, used, words)
		if float64(hits) < half.floor*float64(n) || 4*used > words {
			t.Errorf("%s: too few hits, or too many of the lessons' own words", half.name)
		}
	}
}

func TestNamesFindTheirLesson(t *testing.T) {
	for _, l := range All() {
		if found := keys(Search(l.Title, 1)); !slices.Contains(found, l.Key) {
			t.Errorf("%q finds %v", l.Title, found)
		}
	}
	for _, kind := range motif.Kinds() {
		l, _ := forMotif(kind)
		if found := keys(Search("what is a "+kind.Name(), 3)); !slices.Contains(found, l.Key) {
			t.Errorf("%q finds %v", kind.Name(), found)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	index()
	for b.Loop() {
		Search("his horse hit my king and rook simultaneously", 3)
	}
}

func BenchmarkFirstSearch(b *testing.B) {
	for b.Loop() {
		newIndex().Search(retrieval.Query{Words: "fork"}, 3)
	}
}
