package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/tutor/web"
)

const (
	// maxTokens leaves room for a reasoning model to think before it replies: its thoughts count too.
	maxTokens = 8192
	maxBody   = 1 << 20
)

var (
	errCutShort = errors.New("the reply was cut short at the model's token limit")
	errDeclined = errors.New("the model declined to answer")
	errNoTools  = errors.New("the model takes no tools")
)

// call is one request for a completion.
type call struct {
	ctx      context.Context
	web      web.Client
	provider Provider
	key      string

	system   string
	tools    []Tool
	messages []any // in the provider's protocol
}

type completion struct {
	text  string
	calls []toolCall
	turn  any // the model's message as it came, to be sent back: it may hold signed thoughts
	usage Usage
}

// refusesTools reports whether a request failed for its tools, as on a local model that was not trained for them.
func refusesTools(err error) bool {
	refusal, is := errors.AsType[*web.StatusError](err)
	return is && refusal.Code != http.StatusTooManyRequests && bytes.Contains(bytes.ToLower(refusal.Body), []byte("tool"))
}

// Usage is the tokens that a server counted. Input includes those read from its prompt cache.
type Usage struct {
	Input  int `json:"input"`
	Cached int `json:"cached"`
	Output int `json:"output"`
}

type message struct {
	Role    string `json:"role"`
	Content any    `json:"content"`
}

// post sends a request as JSON and decodes the answer.
func (c call) post(url string, header http.Header, request, answer any) error {
	if c.key == "" && c.provider.serviceKeyVariable() != "" {
		return errors.New(c.provider.keyAdvice(c.key))
	}
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	req, err := http.NewRequestWithContext(c.ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	req.Header = header
	req.Header.Set("Content-Type", "application/json")
	resp, err := c.web.Do(req)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()
	if body, err = io.ReadAll(io.LimitReader(resp.Body, maxBody+1)); err != nil {
		return err
	}
	if len(body) > maxBody {
		return errors.New("the server's answer is over 1 MB")
	}
	if why := complaint(body); why != "" { // some servers report a failure with status 200
		return errors.New("the server reports: " + why)
	}
	if json.Unmarshal(body, answer) != nil {
		return fmt.Errorf("the server's answer is not that of an %s API: check the address", c.provider.Kind)
	}
	return nil
}

// complaint returns the message of an error body, which Anthropic and OpenAI put in an object, Gemini in
// a list of those, and Ollama sometimes in a plain string.
func complaint(body []byte) string {
	var wrapper struct{ Error json.RawMessage }
	if json.Unmarshal(bytes.Trim(body, "[] \r\n"), &wrapper) != nil {
		return ""
	}
	var detail struct{ Message string }
	if json.Unmarshal(wrapper.Error, &detail) != nil {
		_ = json.Unmarshal(wrapper.Error, &detail.Message) // in any other shape, there is no message
	}
	return detail.Message
}

// explain words a failure for the user. The result wraps nothing, since a server may have echoed the key.
func (c call) explain(err error) error {
	text := err.Error()
	if refusal, ok := errors.AsType[*web.StatusError](err); ok {
		switch refusal.Code {
		case http.StatusUnauthorized, http.StatusForbidden:
			// The body is left out: it often quotes a part of the key.
			return fmt.Errorf("%s: %s", text, c.provider.keyAdvice(c.key))
		case http.StatusPaymentRequired:
			text += ": check the account's billing"
		case http.StatusNotFound:
			text += ": check the address and the model's name"
		}
		if why := complaint(refusal.Body); why != "" {
			text += " (" + why + ")"
		}
	}
	if failure, ok := errors.AsType[*web.NetworkError](err); ok && failure.Offline && c.provider.isLocal() {
		text = "nothing answers there: is the server running?"
	}
	return fmt.Errorf("%.400s", strings.Join(strings.Fields(c.redact(pgn.Clean(text))), " "))
}

// shortestSecret is the length under which a key is a placeholder, as local servers take, and may well be a word.
const shortestSecret = 8

func (c call) redact(text string) string {
	if len(c.key) < shortestSecret {
		return text
	}
	return strings.ReplaceAll(text, c.key, "[key]")
}

var (
	thinking = regexp.MustCompile(`(?s)^\s*<think>.*?</think>`)
	markdown = regexp.MustCompile("(?m)^ *(?:#+|[-*>]) +|[*`]+|__")
)

// plainText returns a reply without control codes, markdown or a reasoning model's thoughts.
func plainText(reply string) string {
	return strings.TrimSpace(markdown.ReplaceAllString(thinking.ReplaceAllString(pgn.Clean(reply), ""), ""))
}
