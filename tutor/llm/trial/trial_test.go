package trial_test

import (
	"testing"

	"kibitz/tutor/llm"
	"kibitz/tutor/llm/llmtest"
	"kibitz/tutor/llm/trial"
)

func TestNoFalseReplyPassesAndMostTrueOnesDo(t *testing.T) {
	cases, err := trial.Cases()
	if err != nil {
		t.Fatal(err)
	}
	var truths, passed, falsehoods int
	for _, c := range cases {
		for _, reply := range c.False {
			if falsehoods++; c.Facts.Check(reply) == nil {
				t.Errorf("%s: passed %q", c.Name, reply)
			}
		}
		for _, reply := range c.True {
			truths++
			if err := c.Facts.Check(reply); err != nil {
				t.Logf("%s: %v", c.Name, err)
			} else {
				passed++
			}
		}
	}
	t.Logf("%d of %d true replies pass; %d false ones were tried", passed, truths, falsehoods)
	if truths+falsehoods < 200 || passed < truths*90/100 {
		t.Error("the set is too small, or the gate too strict")
	}
}

func TestRunCountsAModelsReplies(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Reply("Bxa5 was best."))
	client := llmtest.Client(t, llm.Config{Providers: []llm.Provider{server.Provider(llm.OpenAI)}})
	reported := 0
	tally, err := trial.Run(t.Context(), client, func(trial.Outcome) { reported++ })
	if err != nil || tally.Passed != 1 || tally.Rejections() != reported-1 || reported != len(server.Requests()) {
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
