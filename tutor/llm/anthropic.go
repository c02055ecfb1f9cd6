package llm

import (
	"net/http"
	"strings"
)

// completeAnthropic speaks the Messages API.
func completeAnthropic(c call) (completion, error) {
	request := map[string]any{
		"model":      c.provider.model(),
		"max_tokens": maxTokens,
		// The mark is ignored, at no cost, where the prefix is shorter than the model's least cacheable length.
		"system":   []map[string]any{{"type": "text", "text": c.prompt.System, "cache_control": map[string]string{"type": "ephemeral"}}},
		"messages": []message{{"user", c.prompt.User}},
	}
	var answer struct {
		Content    []struct{ Type, Text string }
		StopReason string `json:"stop_reason"`
		Usage      struct {
			Input   int `json:"input_tokens"`
			Written int `json:"cache_creation_input_tokens"`
			Read    int `json:"cache_read_input_tokens"`
			Output  int `json:"output_tokens"`
		}
	}
	header := http.Header{"Anthropic-Version": {"2023-06-01"}}
	if c.key != "" {
		header.Set("X-Api-Key", c.key)
	}
	if err := c.post(strings.TrimSuffix(c.provider.base(), "/v1")+"/v1/messages", header, request, &answer); err != nil {
		return completion{}, err
	}
	switch answer.StopReason {
	case "max_tokens", "model_context_window_exceeded":
		return completion{}, errCutShort
	case "refusal":
		return completion{}, errDeclined
	}
	tokens := answer.Usage
	done := completion{usage: Usage{Input: tokens.Input + tokens.Written + tokens.Read, Cached: tokens.Read, Output: tokens.Output}}
	for _, block := range answer.Content {
		if block.Type == "text" {
			done.text += block.Text
		}
	}
	return done, nil
}
