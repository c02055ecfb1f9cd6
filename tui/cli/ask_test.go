package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"kibitz/tutor/llm/llmtest"
)

func TestAskPrintsAModelsReplyOnlyIfTheGateAcceptsIt(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	llmtest.TurnOn(t, llmtest.Reply("Rb8 wins the queen."), llmtest.Reply("Rb8 wins."), llmtest.Reply("[1]"))
	for _, from := range []string{"rules", "model"} {
		out, errs, status := runOn("", "ask", "what should I play?", "--fen", "6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "--json")
		var got answerJSON
		if err := json.Unmarshal([]byte(out), &got); err != nil || status != 0 || got.From != from || !strings.Contains(got.Answer, "Ra8#") || strings.Contains(errs, "Rb8") {
			t.Errorf("want an answer from the %s: %q, %q", from, out, errs)
		}
	}
	if out, _, _ := runOn("", "llm", "export"); strings.Count(out, "\n") != 1 {
		t.Errorf("exported %q", out)
	}
	if out, _, _ := runOn("", "doctor"); !strings.Contains(out, "1 passed, 1 rejected (chess 1)") {
		t.Error(out)
	}
}

func TestLessonsAreReadByKeyAndFoundByWords(t *testing.T) {
	for args, want := range map[string]string{"skewer": "Bf3+", "one piece hits two": "The fork"} {
		if out, errs, _ := runOn("", "lessons", args); !strings.Contains(out, want) {
			t.Errorf("%s: %q, %q", args, out, errs)
		}
	}
}
