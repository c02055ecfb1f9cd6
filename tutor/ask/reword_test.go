package ask_test

import (
	"bytes"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/ask"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/tutortest"
)

func TestOnlyAcceptedWordsReplaceTheFloor(t *testing.T) {
	const truth = "Ra8# is best here."
	tu := tutortest.New(t)
	floor := wantAnswer(t, tu, ask.Scene{Position: rulestest.Position(t, backRank, "")}, "what should I play?")
	if a, err := tu.Coach.Reword(t.Context(), floor); err != nil || a.Model != "" {
		t.Fatalf("by default a model is asked: %q, %v", a.Model, err)
	}
	server := llmtest.TurnOn(t, llmtest.Raw(http.StatusUnauthorized, "{}"), llmtest.Reply("Qh5 is best here."), llmtest.Reply(truth))
	for i, want := range []string{floor.Text, floor.Text, truth, truth} {
		a, err := tu.Coach.Reword(t.Context(), floor)
		if accepted := want == truth; a.Text != want || (err == nil) != accepted || (a.Model != "") != accepted {
			t.Errorf("reply %d: %q by %q, %v", i, a.Text, a.Model, err)
		}
	}
	if n := len(server.Requests()); n != 3 {
		t.Errorf("%d requests, though the last answer was stored", n)
	}
	counts, _ := store.GateCounts.Load(tu.DB, store.GateKey)
	if diff := cmp.Diff(store.GateCount{Passed: 1, Failed: 1, Rejected: map[string]int{"move": 1}}, counts); diff != "" {
		t.Error(diff)
	}
	var pairs bytes.Buffer
	if n, err := tu.Coach.Export(&pairs); n != 1 || err != nil || !strings.Contains(pairs.String(), `"assistant","content":"`+truth) {
		t.Errorf("exported %d, %v: %s", n, err, &pairs)
	}
	database, _ := os.ReadFile(tu.DB.Path())
	if sent := server.Requests()[0].Header.Get("Authorization"); !strings.Contains(sent, llmtest.Key) || bytes.Contains(database, []byte(llmtest.Key)) {
		t.Errorf("the key should be sent (%q) and not stored", sent)
	}
}

func TestUnaskedGenerationsArePaidForOnce(t *testing.T) {
	tu, r, p := withHistory(t)
	const rephrasing = "Nf6 is a blunder. It allows Qxf7#."
	server := llmtest.TurnOn(t, llmtest.Reply(rephrasing), llmtest.Reply("Knight forks on c7"))
	for range 2 {
		if texts, err := tu.Coach.Rephrase(t.Context(), r, func(map[int]string) {}); err != nil || texts[5] != rephrasing {
			t.Errorf("rephrased as %v, %v", texts, err)
		}
		if names, err := tu.Coach.Rename(t.Context(), p, func(map[string]string) {}); err != nil || len(names) != 0 {
			t.Errorf("a false name is kept: %v, %v", names, err)
		}
	}
	if n, want := len(server.Requests()), 1+len(p.Blindspots); n != want {
		t.Errorf("%d requests, want %d", n, want)
	}
}
