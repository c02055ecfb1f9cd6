package llm_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/llm/llmtest"
)

const (
	key   = "sk-test-0123456789"
	truth = "[1] Keep going."
)

var kinds = []llm.Kind{llm.Anthropic, llm.OpenAI}

func task() llm.Task {
	sheet := new(gate.Sheet)
	return llm.Task{Message: sheet.Add("Nf3 is best here."), Read: sheet.Read}
}

func withTool() llm.Task {
	t := task()
	t.Tools = []llm.Tool{{Name: "threats", Properties: map[string]any{}}}
	t.Call = func(_ context.Context, name string, arguments json.RawMessage) string {
		return fmt.Sprint("ran ", name, len(arguments))
	}
	return t
}

func client(t *testing.T, providers ...llm.Provider) *llm.Client {
	t.Setenv(llm.OtherKeyVariable, key)
	return llmtest.Client(t, llm.Config{Providers: providers})
}

func TestBothProtocolsGiveTheReplyAsPlainText(t *testing.T) {
	for kind, want := range map[llm.Kind][4]string{
		llm.Anthropic: {"/v1/messages", "X-Api-Key", key, `"cache_control":{"type":"ephemeral"}`},
		llm.OpenAI:    {"/chat/completions", "Authorization", "Bearer " + key, `"role":"system"`},
	} {
		server := llmtest.Serve(t, llmtest.Reply("<think>Qh5?</think>\n\x1b[31m[1] **Keep**\a going.\x1b[0m"))
		got, err := client(t, server.Provider(kind)).Generate(t.Context(), task())
		if err != nil || got.Reply != truth || got.Usage != (llm.Usage{Input: 100, Cached: 80, Output: 7}) {
			t.Errorf("%s: got %+v, %v", kind, got, err)
		}
		if sent := server.Requests()[0]; sent.Path != want[0] || sent.Header.Get(want[1]) != want[2] || !strings.Contains(sent.Body, want[3]) {
			t.Errorf("%s: sent %+v", kind, sent)
		}
		if exported, _ := json.Marshal(got); strings.Contains(string(exported), key) {
			t.Errorf("%s: the key is in %s", kind, exported)
		}
	}
}

func TestEveryFailureIsNamedWithoutTheKeyAndFallsBack(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"broke off":                   llmtest.CutOff,
		"asks for a wait of 1m0s":     llmtest.RateLimited(60),
		"Slow down":                   llmtest.RateLimited(0),
		"check the address":           llmtest.Raw(200, "<html>"),
		"holds no text":               llmtest.Raw(200, `{"choices":[],"content":[]}`),
		"over 1 MB":                   llmtest.Raw(200, strings.Repeat(" ", 2<<20)),
		"reports: no memory":          llmtest.Raw(200, `{"error":"no memory"}`),
		"cut short":                   llmtest.Raw(200, `{"stop_reason":"max_tokens","choices":[{"finish_reason":"length"}]}`),
		"declined":                    llmtest.Raw(200, `{"stop_reason":"refusal","choices":[{"finish_reason":"content_filter"}]}`),
		"the key in KIBITZ_LLM_KEY":   llmtest.Raw(401, `{"error":{"message":"wrong key `+key+`"}}`),
		"(bad [key])":                 llmtest.Raw(400, `[{"error":{"message":"bad \u001b[2J`+key+`"}}]`),
		"model's name (no such name)": llmtest.Raw(404, `{"error":{"message":"no such name"}}`),
		"Overloaded":                  llmtest.Raw(529, `{"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}`),
		"quotes the key":              llmtest.Reply("Your key is " + key),
	} {
		for _, kind := range kinds {
			broken, spare := llmtest.Serve(t, answer).Provider(kind), llmtest.Serve(t, llmtest.Reply(truth)).Provider(kind)
			_, err := client(t, broken).Generate(t.Context(), task())
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), key) {
				t.Errorf("%s: got %v, want %q", kind, err, want)
			}
			if got, err := client(t, broken, spare).Generate(t.Context(), task()); err != nil || got.Provider != spare {
				t.Errorf("%s after %q: got %+v, %v", kind, want, got, err)
			}
		}
	}
}

func TestASlowServerTimesOut(t *testing.T) {
	slow := llmtest.Serve(t, llmtest.Silent).Provider(llm.OpenAI)
	c := llmtest.Client(t, llm.Config{Providers: []llm.Provider{slow}, Timeout: 50 * time.Millisecond})
	if _, err := c.Generate(t.Context(), task()); err == nil || !strings.Contains(err.Error(), "no reply within 50ms") {
		t.Errorf("got %v", err)
	}
}

func TestPassingRefusalsAreOvercome(t *testing.T) {
	server := llmtest.Serve(t, llmtest.RateLimited(0), llmtest.Raw(400, `{"error":{"message":"Use 'max_completion_tokens' instead."}}`), llmtest.Reply(truth))
	if _, err := client(t, server.Provider(llm.OpenAI)).Generate(t.Context(), task()); err != nil {
		t.Fatal(err)
	}
	if body := server.Requests()[2].Body; strings.Contains(body, `"max_tokens"`) || !strings.Contains(body, `"max_completion_tokens"`) {
		t.Errorf("sent %s", body)
	}
}

func TestAFalseReplyIsRejectedAndCounted(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Reply("Qh5 is best."), llmtest.Reply("Qh5 is best."), llmtest.Reply(truth), llmtest.Raw(400, ""))
	c := client(t, server.Provider(llm.OpenAI))
	var tally llm.Tally
	for range 3 {
		got, err := c.Generate(t.Context(), task())
		if tally.Add(err); err != nil && got.Reply != "" {
			t.Errorf("got %q with %v", got.Reply, err)
		}
	}
	if diff := cmp.Diff(llm.Tally{Passed: 1, Failed: 1, Rejected: map[gate.Reason]int{gate.Chess: 1}}, tally); diff != "" || tally.Rejections() != 1 {
		t.Error(diff)
	}
}

func TestTheKeyDoesNotFollowARedirect(t *testing.T) {
	for _, kind := range kinds {
		other := llmtest.Serve(t, llmtest.Reply(truth))
		first := llmtest.Serve(t, http.RedirectHandler(other.URL, http.StatusTemporaryRedirect).ServeHTTP)
		_, _ = client(t, first.Provider(kind)).Generate(t.Context(), task())
		if h := other.Requests()[0].Header; h.Get("Authorization")+h.Get("X-Api-Key") != "" {
			t.Errorf("%s: sent on %v", kind, h)
		}
	}
}

func TestAnotherServerGetsNoServicesKeyAndItsRefusalSaysWhatToSet(t *testing.T) {
	t.Setenv(llm.OtherKeyVariable, "")
	t.Setenv("OPENAI_API_KEY", key)
	t.Setenv("ANTHROPIC_API_KEY", key)
	for kind, want := range map[llm.Kind]string{
		llm.OpenAI:    "in KIBITZ_LLM_KEY (OPENAI_API_KEY goes only to api.openai.com)",
		llm.Anthropic: "in KIBITZ_LLM_KEY (ANTHROPIC_API_KEY goes only to api.anthropic.com)",
	} {
		server := llmtest.Serve(t, llmtest.Raw(http.StatusUnauthorized, ""))
		_, err := llmtest.Client(t, llm.Config{Providers: []llm.Provider{server.Provider(kind)}}).Generate(t.Context(), task())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", kind, err)
		}
		if h := server.Requests()[0].Header; h["Authorization"] != nil || h["X-Api-Key"] != nil {
			t.Errorf("%s: sent %v", kind, h)
		}
	}
}

func TestAListOfKeysGivesEachServerItsOwn(t *testing.T) {
	first, second := llmtest.Serve(t, llmtest.Raw(400, "")), llmtest.Serve(t, llmtest.Reply(truth))
	c := client(t, first.Provider(llm.OpenAI), second.Provider(llm.OpenAI))
	t.Setenv(llm.OtherKeyVariable, ", "+key)
	if _, err := c.Generate(t.Context(), task()); err != nil {
		t.Fatal(err)
	}
	toFirst, toSecond := first.Requests()[0].Header.Get("Authorization"), second.Requests()[0].Header.Get("Authorization")
	if toFirst != "" || toSecond != "Bearer "+key {
		t.Errorf("sent %q and %q", toFirst, toSecond)
	}
}

func TestOneGenerationRunsAtATime(t *testing.T) {
	var running atomic.Int32
	server := llmtest.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		if running.Add(1) > 1 {
			t.Error("two at once")
		}
		time.Sleep(5 * time.Millisecond)
		running.Add(-1)
		llmtest.Reply(truth)(w, r)
	})
	c := client(t, server.Provider(llm.OpenAI))
	var wg sync.WaitGroup
	for range 5 {
		wg.Go(func() {
			if _, err := c.Generate(t.Context(), task()); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}

func TestCancellingDoesNotFallBack(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	first := llmtest.Serve(t, func(w http.ResponseWriter, r *http.Request) { cancel(); llmtest.Silent(w, r) })
	spare := llmtest.Serve(t, llmtest.Reply(truth))
	if _, err := client(t, first.Provider(llm.OpenAI), spare.Provider(llm.OpenAI)).Generate(ctx, task()); !errors.Is(err, context.Canceled) || len(spare.Requests()) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestHealthTriesEveryProvider(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Raw(400, ""), llmtest.Reply("OK"))
	c := client(t, server.Provider(llm.Anthropic), server.Provider(llm.OpenAI))
	report := c.Health(t.Context(), time.Now)
	if report[0].Err == nil || report[1].Err != nil || len(server.Requests()) != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestAModelIsOffByDefault(t *testing.T) {
	if _, err := client(t).Generate(t.Context(), task()); !errors.Is(err, llm.ErrOff) {
		t.Errorf("got %v", err)
	}
}

func TestTheEnvironmentOverridesTheSettings(t *testing.T) {
	saved := llm.Config{Providers: []llm.Provider{{Kind: llm.Anthropic}}}
	for _, c := range []struct{ kind, url, timeout, want string }{
		{want: "sent to claude-haiku-5-5 at api.anthropic.com."},
		{kind: "off", want: "nothing is sent"},
		{kind: "OpenAI, anthropic", url: "http://localhost:11434/v1", want: "the model at localhost:11434 (on this computer), and if that fails to claude"},
		{kind: "openai", url: "http://box.example/v1", want: "(unencrypted)"},
		{kind: "openai", want: "needs a model's name"},
		{kind: key, want: "must be anthropic or openai"},
		{kind: "openai", url: "localhost:8080", want: "must start with"},
		{kind: "openai", url: "http://localhost/v1?key=" + key, want: "belongs in the environment"},
		{kind: "openai", url: "http://api.openai.com/v1", want: "to protect its key"},
		{kind: "anthropic", url: "https://api.anthropic.com:8443", want: "to protect its key"},
		{timeout: "soon", want: "such as 90s"},
	} {
		env := map[string]string{"KIBITZ_LLM": c.kind, "KIBITZ_LLM_URL": c.url, "KIBITZ_LLM_TIMEOUT": c.timeout}
		config, err := saved.WithEnvironment(func(name string) string { return env[name] })
		got := config.Disclosure()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) || strings.Contains(got, key) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAToolsResultGoesBackWithTheModelsOwnTurn(t *testing.T) {
	for kind, want := range map[llm.Kind][2]string{llm.Anthropic: {`"input_schema"`, `"tool_use_id":"call-1"`}, llm.OpenAI: {`"parameters"`, `"tool_call_id":"call-1"`}} {
		server := llmtest.Serve(t, llmtest.CallTool("threats", `{"a":1}`), llmtest.Reply(truth))
		if got, err := client(t, server.Provider(kind)).Generate(t.Context(), withTool()); err != nil || got.Calls != 1 {
			t.Fatalf("%s: got %+v, %v", kind, got, err)
		}
		for _, part := range []string{want[0], want[1], "ran threats7", `"signature":"signed"`} {
			if body := server.Requests()[1].Body; !strings.Contains(body, part) {
				t.Errorf("%s: no %s in %s", kind, part, body)
			}
		}
	}
}

func TestAModelWithNoToolsIsAskedWithoutThem(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Raw(400, `{"error":{"message":"gemma does not support tools"}}`), llmtest.Reply(truth))
	if _, err := client(t, server.Provider(llm.OpenAI)).Generate(t.Context(), withTool()); err != nil || strings.Contains(server.Requests()[1].Body, `"tools":`) {
		t.Errorf("got %v after %v", err, server.Requests())
	}
}

func TestAModelThatOnlyCallsToolsIsStopped(t *testing.T) {
	server := llmtest.Serve(t, llmtest.CallTool("threats", "{}"))
	if _, err := client(t, server.Provider(llm.OpenAI)).Generate(t.Context(), withTool()); err == nil || !strings.Contains(err.Error(), "without ever replying") {
		t.Errorf("got %v", err)
	}
}

func TestARejectedReplyMayBeWrittenOnceMore(t *testing.T) {
	server := llmtest.Serve(t, llmtest.Reply("[1] A disaster."), llmtest.Reply(truth))
	if got, err := client(t, server.Provider(llm.OpenAI)).Generate(t.Context(), task()); got.Reply != truth || !strings.Contains(server.Requests()[1].Body, "may not have: disaster") {
		t.Errorf("got %+v, %v after %v", got, err, server.Requests())
	}
}
