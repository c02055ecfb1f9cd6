package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/retrieval"
	"kibitz/engine/human"
	"kibitz/engine/rules"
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

func keys(matches []Match) []string {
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
	finder := NewFinder(nil)
	for _, half := range []struct {
		name      string
		questions []question
		floor     float64
	}{{"tuning", questions(t, "tuning"), 0.95}, {"held-out", questions(t, "held-out"), 0.85}} {
		var hits, firsts, used, words int
		for _, q := range half.questions {
			found := keys(finder.Search(Query{Words: q.words}, 3))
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
	finder := NewFinder(nil)
	for _, l := range All() {
		if found := keys(finder.Search(Query{Words: l.Title}, 1)); !slices.Contains(found, l.Key) {
			t.Errorf("%q finds %v", l.Title, found)
		}
	}
	for _, kind := range motif.Kinds() {
		l, _ := forMotif(kind)
		if found := keys(finder.Search(Query{Words: "what is a " + kind.Name()}, 3)); !slices.Contains(found, l.Key) {
			t.Errorf("%q finds %v", kind.Name(), found)
		}
	}
}

func TestSearchWithAPosition(t *testing.T) {
	finder := NewFinder(human.Embedded())
	najdorf, err := rules.Start().PlayText("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5")
	if err != nil {
		t.Fatal(err)
	}
	rooks, err := rules.ParseFEN("8/3k4/r7/2KP4/8/8/8/7R w")
	if err != nil {
		t.Fatal(err)
	}
	loneRook, err := rules.ParseFEN("8/8/3k4/8/8/8/8/R3K3 w")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		query Query
		want  []string // any of them, first
	}{
		"an opening":           {Query{Position: najdorf}, []string{"sicilian"}},
		"an ending":            {Query{Position: rooks}, []string{"lucena", "philidor-position", "rook-behind"}},
		"a cause leads":        {Query{Position: najdorf, Cause: cause.AllowedFork}, []string{"fork"}},
		"a motif leads":        {Query{Position: rooks, Motifs: []motif.Kind{motif.Skewer}}, []string{"skewer"}},
		"words lead all":       {Query{Words: "what is a skewer?", Position: najdorf, Cause: cause.AllowedFork}, []string{"skewer"}},
		"facts choose between": {Query{Words: "how to mate a lone king", Position: loneRook}, []string{"rook-mate", "ladder-mate"}},
	} {
		if found := keys(finder.Search(c.query, 3)); len(found) == 0 || !slices.Contains(c.want, found[0]) {
			t.Errorf("%s: found %v, want %v", name, found, c.want)
		}
	}
}

func TestOtherSubjectsAreNotCovered(t *testing.T) {
	finder := NewFinder(nil)
	for _, words := range []string{"", "???", "what is the weather in Paris", "write me a poem", "who won the world cup", "how do I cook rice", "what time is my dentist appointment"} {
		for _, m := range finder.Search(Query{Words: words}, 3) {
			if m.Coverage > 0.35 {
				t.Errorf("%s covers %.2f of %q", m.Key, m.Coverage, words)
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	finder := NewFinder(human.Embedded())
	q := Query{Words: "his horse hit my king and rook simultaneously", Position: All()[0].Example.Position, Cause: cause.AllowedFork}
	finder.Search(q, 3)
	for b.Loop() {
		finder.Search(q, 3)
	}
}

func BenchmarkFirstSearch(b *testing.B) {
	model := human.Embedded()
	for b.Loop() {
		NewFinder(model).Search(Query{Words: "fork"}, 3)
	}
}
