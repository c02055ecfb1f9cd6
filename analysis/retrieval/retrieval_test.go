package retrieval

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

func TestFormsOfAWordShareAStem(t *testing.T) {
	for _, forms := range []string{"pin Pins pinned pinning", "trade trades traded trading", "Réti reti", "miss misses missed", "duty duties", "can't cannot can’t"} {
		if stems := slices.Compact(Stems(forms)); len(stems) != 1 {
			t.Errorf("%q gives %q", forms, stems)
		}
	}
}

func TestSearch(t *testing.T) {
	fork, pin := CauseFacts(cause.AllowedFork), CauseFacts(cause.AllowedPin)
	x := New([]Document{
		{Title: "Skewer", Text: "The bishop wins a rook."},
		{Text: "You allowed a fork by the knight.", Facts: fork, Embedding: []float32{1, 0}},
		{Text: "You allowed a fork by the queen.", Facts: fork, Embedding: []float32{0.1, 1}},
		{Text: "You allowed a pin, not a skewer.", Facts: pin, Embedding: []float32{0, 1}},
		{},
	})
	for name, c := range map[string]struct {
		query Query
		want  []int
	}{
		"a title outweighs a text":    {Query{Words: "skewers"}, []int{0, 3}},
		"a synonym":                   {Query{Words: "my horse"}, []int{1}},
		"a description":               {Query{Words: "it hit both"}, []int{1, 2}},
		"a slip":                      {Query{Words: "bihsop"}, []int{0}},
		"facts":                       {Query{Facts: pin}, []int{3}},
		"an embedding":                {Query{Embedding: []float32{0, 2}}, []int{3, 2}},
		"embeddings break facts' tie": {Query{Facts: fork, Embedding: []float32{0, 2}}, []int{2, 1, 3}},
		"facts break words' tie":      {Query{Words: "allowed", Facts: pin}, []int{3, 1, 2}},
		"another model's embedding":   {Query{Embedding: []float32{1, 0, 0}}, nil},
		"no cause":                    {Query{Facts: CauseFacts("")}, nil},
		"nothing":                     {Query{Words: "what is the \x1b\xff"}, nil},
		"words past the limit":        {Query{Words: strings.Repeat("zzz ", longestQuery) + "pin"}, nil},
	} {
		if got := x.Search(c.query, 5); !slices.Equal(got, c.want) {
			t.Errorf("%s: found %v, want %v", name, got, c.want)
		}
	}

	if len(x.Search(Query{Words: "pin"}, -1)) > 0 || len(New(nil).Search(Query{Words: "pin", Facts: pin}, 3)) > 0 {
		t.Error("found something with no room, or in no documents")
	}
}

func play(t *testing.T, moves string) *rules.Position {
	p, err := rules.Start().PlayText(moves)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestBoardFacts(t *testing.T) {
	ending, err := rules.ParseFEN("8/8/4k3/8/8/2N5/8/R3K3 w")
	if err != nil {
		t.Fatal(err)
	}
	for p, want := range map[*rules.Position]string{
		play(t, "e4 e6 d4 d5 e5"):                               "opening, French Defense, locked centre",
		play(t, "e4 c6 d4 d5 exd5 cxd5 c4 dxc4 Bxc4"):           "opening, Caro-Kann Defense, isolated queen's pawn",
		play(t, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"):               "opening, Ruy Lopez, doubled pawns",
		play(t, "e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 O-O O-O-O c6"): "opening, Pirc Defense, kings on opposite wings",
		ending: "endgame, knight and rook, bare king",
	} {
		var names []string
		for _, f := range BoardFacts(p) {
			names = append(names, f.Name)
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEmbeddingsFindALikePosition(t *testing.T) {
	var documents []Document
	for _, e := range Embed(human.Embedded(), play(t, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7"), play(t, "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6")) {
		documents = append(documents, Document{Embedding: e})
	}
	like := Embed(human.Embedded(), play(t, "d4 d5 c4 e6 Nf3 Nf6 Bf4 Be7"), play(t, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 Nf6"))
	for i, e := range like {
		if got := New(documents).Search(Query{Embedding: e}, 1); !slices.Equal(got, []int{i}) {
			t.Errorf("position %d is most like %v", i, got)
		}
	}
}

// BenchmarkSearch searches as many documents as a thousand reviewed games have errors.
func BenchmarkSearch(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	size, causes := len(Embed(human.Embedded(), rules.Start())[0]), cause.Keys()
	documents := make([]Document, 5000)
	for i := range documents {
		d := &documents[i]
		d.Text = fmt.Sprintf("Move %d allowed the knight to fork your king and rook. %s", i, strings.Repeat("You missed a check. ", i%7))
		d.Facts = append(CauseFacts(causes[i%len(causes)]), BoardFacts(rules.Start())...)
		for range size {
			d.Embedding = append(d.Embedding, random.Float32())
		}
	}
	x := New(documents)
	q := Query{"his horse hit my king and rook", documents[0].Facts, documents[0].Embedding}
	for b.Loop() {
		x.Search(q, 3)
	}
}
