package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"time"
)

// Kind is the protocol that a provider speaks.
type Kind string

// The kinds.
const (
	Anthropic Kind = "anthropic"
	OpenAI    Kind = "openai" // and any compatible server: Ollama, llama.cpp, Groq, Gemini
)

// defaults holds what a provider of each kind leaves unsaid.
var defaults = map[Kind]Provider{
	Anthropic: {URL: "https://api.anthropic.com", Model: "claude-haiku-5-5"},
	OpenAI:    {URL: "https://api.openai.com/v1"},
}

var protocols = map[Kind]struct {
	complete func(call) (completion, error)
	results  func([]toolCall) []any // the messages that answer a turn's tool calls
}{Anthropic: {completeAnthropic, anthropicResults}, OpenAI: {completeOpenAI, openAIResults}}

// Provider is a model on a server. It holds no secret, so it may be stored and shown.
type Provider struct {
	Kind  Kind   `json:"kind"`
	URL   string `json:"url,omitempty"`   // the base: before /v1/messages, or before /chat/completions
	Model string `json:"model,omitempty"` // a server with only one model needs none
}

// Config says which models to use. The zero Config is none.
type Config struct {
	Providers []Provider    `json:"providers,omitempty"` // in the order to try them
	Timeout   time.Duration `json:"timeout,omitempty"`   // for each provider, retries included; zero is DefaultTimeout
}

// DefaultTimeout is how long a provider has to answer.
const DefaultTimeout = 30 * time.Second

// WithEnvironment returns the configuration as the KIBITZ_LLM variables override it. KIBITZ_LLM names a
// kind, or several set apart by commas, or "off"; KIBITZ_LLM_URL and KIBITZ_LLM_MODEL are lists in the
// same order; KIBITZ_LLM_TIMEOUT is a duration such as "90s".
func (c Config) WithEnvironment(getenv func(string) string) (Config, error) {
	if text := getenv("KIBITZ_LLM_TIMEOUT"); text != "" {
		timeout, err := time.ParseDuration(text)
		if err != nil || timeout <= 0 {
			return Config{}, fmt.Errorf("KIBITZ_LLM_TIMEOUT is %q: it should be a time such as 90s", text)
		}
		c.Timeout = timeout
	}
	kinds := strings.ToLower(strings.TrimSpace(getenv("KIBITZ_LLM")))
	if kinds == "" {
		return c, nil
	}
	c.Providers = nil
	if kinds == "off" {
		return c, nil
	}
	for i, kind := range strings.Split(kinds, ",") {
		p := Provider{
			Kind: Kind(strings.TrimSpace(kind)),
			URL:  listItem(getenv("KIBITZ_LLM_URL"), i), Model: listItem(getenv("KIBITZ_LLM_MODEL"), i),
		}
		if err := p.Validate(); err != nil {
			return Config{}, fmt.Errorf("KIBITZ_LLM: %w", err)
		}
		c.Providers = append(c.Providers, p)
	}
	return c, nil
}

// listItem returns an item of a list with commas, or "" beyond its end.
func listItem(list string, i int) string {
	if items := strings.Split(list, ","); i < len(items) {
		return strings.TrimSpace(items[i])
	}
	return ""
}

// Validate names the fault of a provider that cannot work, or that would store a secret. Its errors do
// not repeat the values, which may be keys pasted in the wrong place.
func (p Provider) Validate() error {
	if _, ok := defaults[p.Kind]; !ok {
		return errors.New("the kind of provider must be anthropic or openai")
	}
	base, err := url.Parse(p.base())
	switch {
	case err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https":
		return errors.New("the model's address must start with https:// or http://, as in http://localhost:11434/v1")
	case base.User != nil || base.RawQuery != "" || base.Fragment != "":
		return errors.New("the model's address must hold no password or query: a key belongs in the environment")
	case p.URL == "" && p.model() == "":
		return errors.New("openai needs a model's name, or the address of a server")
	}
	return p.validateServiceAddress()
}

func (p Provider) base() string { return strings.TrimRight(cmp.Or(p.URL, defaults[p.Kind].URL), "/") }

func (p Provider) model() string { return cmp.Or(p.Model, defaults[p.Kind].Model) }

func (p Provider) address() *url.URL {
	if u, err := url.Parse(p.base()); err == nil {
		return u
	}
	return &url.URL{}
}

func (p Provider) isLocal() bool {
	host := p.address().Hostname()
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

// String names the model and its server, as in "llama3.2 at localhost:11434".
func (p Provider) String() string { return cmp.Or(p.model(), "the model") + " at " + p.address().Host }

// Disclosure says what will be sent and where. Show it when a model is turned on.
func (c Config) Disclosure() string {
	if len(c.Providers) == 0 {
		return "No language model is set, so nothing is sent."
	}
	places := make([]string, len(c.Providers))
	for i, p := range c.Providers {
		places[i] = p.String()
		if p.isLocal() {
			places[i] += " (on this computer)"
		} else if p.address().Scheme == "http" {
			places[i] += " (unencrypted)"
		}
	}
	return "Your questions, your rating, your notes on mistakes, and the answer to any query that the model makes (on positions, " +
		"your games with their dates and opponents' names, and your results and weaknesses) will be sent to " + strings.Join(places, ", and if that fails to ") + "."
}
