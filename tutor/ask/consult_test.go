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
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/query"
	"kibitz/tutor/tutortest"
)

func TestOnlyAcceptedWordsJoinTheVerdict(t *testing.T) {
	const truth = "[2] Look at all your checks."
	tu := tutortest.New(t)
	floor := wantAnswer(t, tu, query.Scene{Position: rulestest.Position(t, backRank, "")}, "what should I play?")
	if a, err := tu.Coach.Consult(t.Context(), floor); err != nil || a.Model != "" {
		t.Fatalf("by default a model is asked: %q, %v", a.Model, err)
	}
	lie := llmtest.Reply("Do not play Ra8#.")
	server := llmtest.TurnOn(t, llmtest.Raw(http.StatusUnauthorized, "{}"), lie, lie, llmtest.Reply(truth))
	for i, accepted := range []bool{false, false, true, true} {
		a, err := tu.Coach.Consult(t.Context(), floor)
		if a.Text != floor.Text || (err == nil) != accepted || (a.Model != "") != accepted ||
			accepted && (!strings.HasPrefix(a.Passages[0].Text, "White's best move is Ra8#.") || !a.Passages[1].Own) {
			t.Errorf("reply %d: %+v by %q, %v", i, a.Passages, a.Model, err)
		}
	}
	if n := len(server.Requests()); n != 4 {
		t.Errorf("%d requests, though the last answer was stored", n)
	}
	counts, _ := store.GateCounts.Load(tu.DB, store.GateKey)
	if diff := cmp.Diff(store.GateCount{Passed: 1, Failed: 1, Rejected: map[string]int{"chess": 1}}, counts); diff != "" {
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
	const rephrasing = "Look for threats before every move."
	server := llmtest.TurnOn(t, llmtest.Reply(rephrasing), llmtest.Reply("Knight forks on c7"))
	for range 2 {
		if texts, err := tu.Coach.Rephrase(t.Context(), r, func(map[int]string) {}); err != nil || texts[5] != rephrasing {
			t.Errorf("rephrased as %v, %v", texts, err)
		}
		if names, err := tu.Coach.Rename(t.Context(), p, func(map[string]string) {}); err != nil || len(names) != 0 {
			t.Errorf("a false name is kept: %v, %v", names, err)
		}
	}
	if n, want := len(server.Requests()), 1+2*len(p.Blindspots); n != want {
		t.Errorf("%d requests, want %d", n, want)
	}
}

func TestAModelChoosesQueriesAndCannotCiteItsOwnArguments(t *testing.T) {
	tu, _, _ := withHistory(t)
	server := llmtest.TurnOn(t, llmtest.CallTool("games", `{"opponent":"Ne6+ is a disaster"}`), llmtest.CallTool("game", `{"topic":"turning_point"}`), llmtest.Reply("[2]"))
	a, err := tu.Coach.Consult(t.Context(), wantAnswer(t, tu, query.Scene{}, "tell me a joke"))
	if err != nil || len(a.Passages) != 1 || !strings.HasPrefix(a.Passages[0].Text, "The game turned here. 3...Nf6 is a blunder") || a.Game != 3 {
		t.Errorf("got %+v on game %d, %v", a.Passages, a.Game, err)
	}
	if sent := server.Requests()[1].Body; !strings.Contains(sent, "No answer: I have no game against Ne6+") {
		t.Errorf("a refusal is sent as %s", sent)
	}
}
