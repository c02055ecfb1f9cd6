package settings

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/llm"
)

var languageSection = section{"Language model", slices.Concat(
	[]row{languageSwitch()},
	providerRows(0, "Provider", "Model", "Address",
		"Ollama and llama.cpp run on this computer. The others read a key from the environment, such as ANTHROPIC_API_KEY."),
	providerRows(1, "Fallback", "Its model", "Its address", "A second provider, for when the first does not answer."),
	[]row{choice("Patience", "How long each provider has to answer. A model on this computer may need minutes.",
		func(s *store.Settings) *int { return &s.LanguageModel.Seconds }, patiences(60, 120, 300)...)},
)}

var statusSection = section{"Status", []row{{
	name: "Status page", about: "The engine, the models, the puzzles, the review queue and the gate's record.",
	value: func(store.Settings) string { return "open" }, to: screen.Status{},
}}}

func patiences(seconds ...int) []Option[int] {
	options := []Option[int]{{llm.DefaultTimeout.String(), 0}}
	for _, n := range seconds {
		options = append(options, Option[int]{strconv.Itoa(n) + "s", n})
	}
	return options
}

func languageSwitch() row {
	r := toggle("Use a model", "It understands more questions, and arranges the coach's own sentences. Changing where it is turns it off again.",
		func(s *store.Settings) *bool { return &s.LanguageModel.On })
	stored := r.value
	r.value = func(s store.Settings) string {
		if os.Getenv("KIBITZ_LLM") != "" {
			return "KIBITZ_LLM"
		}
		return stored(s)
	}
	r.consent = func(s store.Settings) (string, error) {
		if os.Getenv("KIBITZ_LLM") != "" {
			return "", errors.New("KIBITZ_LLM is set, and overrides these settings; the status page shows the model in use")
		}
		if s.LanguageModel.On {
			return "", nil
		}
		config, err := ask.Chosen(s.LanguageModel)
		return config.Disclosure() + " Turn it on?", err
	}
	return r
}

// providerRows returns the rows of one provider. The student agrees to a place, so changing that turns the model off.
func providerRows(i int, service, model, address, about string) []row {
	names := []string{"none"}
	for _, s := range ask.Services {
		names = append(names, s.Name)
	}
	chooser := choice(service, about, func(s *store.Settings) *string { return &s.LanguageModel.Providers[i].Service }, named(names...)...)
	step := chooser.step
	chooser.step = func(s store.Settings, by int) edit {
		choose := step(s, by)
		return func(s *store.Settings) {
			s.LanguageModel.On, s.LanguageModel.Providers[i] = false, store.Provider{}
			choose(s)
		}
	}
	return []row{
		chooser,
		text(model, "Its name at the provider, such as llama3.2. Anthropic and llama.cpp have a default.",
			func(s store.Settings) string { return s.LanguageModel.Providers[i].Model },
			func(name string) (edit, error) {
				return func(s *store.Settings) { s.LanguageModel.Providers[i].Model = strings.TrimSpace(name) }, nil
			}),
		text(address, "Only if it is not the usual one; its key is then KIBITZ_LLM_KEY. For any other server that speaks as OpenAI's does, choose llama.cpp.",
			func(s store.Settings) string { return s.LanguageModel.Providers[i].URL },
			func(url string) (edit, error) {
				url = strings.TrimSpace(url)
				return func(s *store.Settings) { s.LanguageModel.On, s.LanguageModel.Providers[i].URL = false, url },
					llm.Provider{Kind: llm.Anthropic, URL: url}.Validate()
			}),
	}
}
