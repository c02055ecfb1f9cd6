package trial_test

import (
	"slices"
	"testing"

	"kibitz/tutor/llm"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/llm/trial"
)

func TestEveryFairReplyPassesAndNoOtherDoes(t *testing.T) {
	cases, err := trial.Cases()
	if err != nil {
		t.Fatal(err)
	}
	var fair, unfair int
	for _, c := range cases {
		for _, reply := range slices.Concat(c.Negate, c.Exaggerate, c.Invent) {
			if _, err := c.Task().Read(reply); err == nil {
				t.Errorf("%s: passed %q", c.Name, reply)
			}
			unfair++
		}
		for _, reply := range c.Fair {
			if _, err := c.Task().Read(reply); err != nil {
				t.Errorf("%s: %q: %#v", c.Name, reply, err)
			}
			fair++
		}
	}
	if t.Logf("%d fair replies and %d unfair", fair, unfair); fair == 0 || unfair == 0 {
		t.Error("the set is empty")
	}
}

func TestRunCountsAModelsReplies(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Reply("[1]"), llmtest.Reply("Bxa5 was best."))
	client := llmtest.Client(t, llm.Config{Providers: []llm.Provider{server.Provider(llm.OpenAI)}})
	reported := 0
	tally, err := trial.Run(t.Context(), client, func(trial.Outcome) { reported++ })
	if err != nil || tally.Passed != 1 || tally.Rejections() != reported-1 || len(server.Requests()) != 2*reported-1 {
		t.Errorf("got %+v, %v after %d outcomes", tally, err, reported)
	}
}

func TestRunStopsIfNoModelAnswers(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Raw(401, ""))
	client := llmtest.Client(t, llm.Config{Providers: []llm.Provider{server.Provider(llm.OpenAI)}})
	if _, err := trial.Run(t.Context(), client, func(trial.Outcome) {}); err == nil || len(server.Requests()) != 1 {
		t.Errorf("got %v after %d requests", err, len(server.Requests()))
	}
}
