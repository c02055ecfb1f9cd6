// Package llmtest is a language model's server on loopback, which speaks both protocols and can misbehave.
package llmtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"kibitz/tutor/llm"
	"kibitz/tutor/web"
)

// Request is a request as the server received it.
type Request struct {
	Path   string
	Header http.Header
	Body   string
}

// Server answers with its script.
type Server struct {
	URL string

	mu       sync.Mutex
	requests []Request
}

// Serve starts a server that gives each answer in turn, and then repeats the last. It stops with the test.
func Serve(t testing.TB, script ...http.HandlerFunc) *Server {
	s := &Server{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a test sees a broken request in Requests
		s.mu.Lock()
		answer := script[min(len(s.requests), len(script)-1)]
		s.requests = append(s.requests, Request{r.URL.Path, r.Header, string(body)})
		s.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Requests returns the requests so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Provider returns the server as a provider of a kind.
func (s *Server) Provider(kind llm.Kind) llm.Provider {
	return llm.Provider{Kind: kind, URL: s.URL, Model: "mock"}
}

// Client returns a client that retries without waiting.
func Client(t testing.TB, config llm.Config) *llm.Client {
	t.Helper()
	client, err := llm.New(config, web.Client{RetryWait: time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// Reply answers with a text, in the protocol of the request.
func Reply(text string) http.HandlerFunc {
	quoted, _ := json.Marshal(text) // a string always encodes
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/messages" {
			fmt.Fprintf(w, `{"type":"message","content":[{"type":"text","text":%s}],"stop_reason":"end_turn",
				"usage":{"input_tokens":20,"cache_read_input_tokens":80,"output_tokens":7}}`, quoted)
			return
		}
		fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant","content":%s},"finish_reason":"stop"}],
			"usage":{"prompt_tokens":100,"completion_tokens":7,"prompt_tokens_details":{"cached_tokens":80}}}`, quoted)
	}
}

// CallTool answers with a call of a tool, after a signed thought, in the protocol of the request.
func CallTool(name, arguments string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/messages" {
			fmt.Fprintf(w, `{"content":[{"type":"thinking","thinking":"","signature":"signed"},{"type":"tool_use","id":"call-1","name":%q,"input":%s}],
				"stop_reason":"tool_use"}`, name, arguments)
			return
		}
		fmt.Fprintf(w, `{"choices":[{"message":{"role":"assistant","content":null,"tool_calls":[{"id":"call-1","type":"function",
			"extra_content":{"signature":"signed"},"function":{"name":%q,"arguments":%q}}]},"finish_reason":"tool_calls"}]}`, name, arguments)
	}
}

// Raw answers with a status and a body.
func Raw(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// RateLimited asks the client to come back after some seconds.
func RateLimited(seconds int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", fmt.Sprint(seconds))
		Raw(http.StatusTooManyRequests, `{"error":{"type":"rate_limit_error","message":"Slow down"}}`)(w, r)
	}
}

// Silent never answers.
func Silent(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// CutOff closes the connection in the middle of an answer.
func CutOff(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "1000")
	fmt.Fprint(w, `{"choices":[{"message":{"content":"Nf3 is`)
}

// Key is the one that [TurnOn] puts in the environment.
const Key = "sk-test-not-a-real-key"

// TurnOn is [Serve], with the server set as the language model by the environment for the rest of the test.
func TurnOn(t testing.TB, script ...http.HandlerFunc) *Server {
	s := Serve(t, script...)
	t.Setenv("KIBITZ_LLM", string(llm.OpenAI))
	t.Setenv("KIBITZ_LLM_URL", s.URL)
	t.Setenv(llm.OtherKeyVariable, Key)
	return s
}
