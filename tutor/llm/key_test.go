package llm

import "testing"

func TestAServicesKeyIsForItsOwnHostAlone(t *testing.T) {
	for _, variable := range []string{"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GROQ_API_KEY", "GEMINI_API_KEY", "KIBITZ_LLM_KEY"} {
		t.Setenv(variable, variable)
	}
	for p, want := range map[Provider]string{
		{Kind: Anthropic}: "ANTHROPIC_API_KEY",
		{Kind: OpenAI}:    "OPENAI_API_KEY",
		{Kind: OpenAI, URL: "https://API.OpenAI.com:443/v1"}:                           "OPENAI_API_KEY",
		{Kind: OpenAI, URL: "https://api.anthropic.com/v1"}:                            "ANTHROPIC_API_KEY",
		{Kind: OpenAI, URL: "https://api.groq.com/openai/v1"}:                          "GROQ_API_KEY",
		{Kind: OpenAI, URL: "https://generativelanguage.googleapis.com/v1beta/openai"}: "GEMINI_API_KEY",
		{Kind: OpenAI, URL: "http://localhost:11434/v1"}:                               "KIBITZ_LLM_KEY",
		{Kind: OpenAI, URL: "https://api.openai.com.proxy.example/api.openai.com"}:     "KIBITZ_LLM_KEY",
		{Kind: Anthropic, URL: "https://proxy.example"}:                                "KIBITZ_LLM_KEY",
	} {
		if got := p.key(1); got != want {
			t.Errorf("%+v gets %s, want %s", p, got, want)
		}
	}
}

func TestAServiceWithoutAKeyNamesItsVariable(t *testing.T) {
	groq := Provider{Kind: OpenAI, URL: "https://api.groq.com/openai/v1"}
	if got := groq.keyAdvice(""); got != "there is no key: set GROQ_API_KEY" {
		t.Errorf("got %q", got)
	}
}
