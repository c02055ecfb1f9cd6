package ask

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"kibitz/store"
	"kibitz/tutor/llm"
	"kibitz/tutor/web"
)

// Service is a server that the settings offer by name.
type Service struct {
	Name      string
	Provider  llm.Provider
	NeedsName bool // it has many models and no default
}

// Services are those on offer. Any other that speaks OpenAI's protocol is llama.cpp at another address.
var Services = []Service{
	{"Ollama", llm.Provider{Kind: llm.OpenAI, URL: "http://localhost:11434/v1"}, true},
	{"llama.cpp", llm.Provider{Kind: llm.OpenAI, URL: "http://localhost:8080/v1"}, false},
	{"Anthropic", llm.Provider{Kind: llm.Anthropic}, false},
	{"OpenAI", llm.Provider{Kind: llm.OpenAI}, true},
	{"Groq", llm.Provider{Kind: llm.OpenAI, URL: "https://api.groq.com/openai/v1"}, true},
	{"Gemini", llm.Provider{Kind: llm.OpenAI, URL: "https://generativelanguage.googleapis.com/v1beta/openai"}, true},
}

// Chosen returns the models that the settings name, whether or not they are on, or what is missing from them.
func Chosen(choice store.LanguageModel) (llm.Config, error) {
	config := llm.Config{Timeout: time.Duration(choice.Seconds) * time.Second}
	for _, chosen := range choice.Providers {
		i := slices.IndexFunc(Services, func(s Service) bool { return s.Name == chosen.Service })
		if i < 0 {
			continue
		}
		if Services[i].NeedsName && chosen.Model == "" {
			return llm.Config{}, fmt.Errorf("%s needs the name of a model", chosen.Service)
		}
		p := Services[i].Provider
		p.URL, p.Model = cmp.Or(chosen.URL, p.URL), chosen.Model
		config.Providers = append(config.Providers, p)
	}
	if len(config.Providers) == 0 {
		return llm.Config{}, errors.New("choose a provider first")
	}
	return config, nil
}

// Config returns the models in use: those of the environment, or else of the settings. By default there is none.
func (c *Coach) Config() (llm.Config, error) {
	var config llm.Config
	if choice := c.Settings.Choices().LanguageModel; choice.On && os.Getenv("KIBITZ_LLM") == "" {
		var err error
		if config, err = Chosen(choice); err != nil {
			return config, err
		}
	}
	return config.WithEnvironment(os.Getenv)
}

// ModelOn reports whether a language model is set, and set properly. It does no I/O.
func (c *Coach) ModelOn() bool {
	config, err := c.Config()
	return err == nil && len(config.Providers) > 0
}

// Client returns a client of the models in use. With none, the error is [llm.ErrOff].
func (c *Coach) Client() (*llm.Client, error) {
	config, err := c.Config()
	if err == nil && len(config.Providers) == 0 {
		err = llm.ErrOff
	}
	if err != nil {
		return nil, err
	}
	return llm.New(config, web.Client{})
}
