package llm

import (
	"encoding/json"
	"net/http"
	"strings"
)

// completeAnthropic speaks the Messages API.
func completeAnthropic(c call) (completion, error) {
	request := map[string]any{
		"model":      c.provider.model(),
		"max_tokens": maxTokens,
		// The mark is ignored, at no cost, where the prefix is shorter than the model's least cacheable length.
		"system":   []map[string]any{{"type": "text", "text": c.system, "cache_control": map[string]string{"type": "ephemeral"}}},
		"messages": c.messages,
	}
	var tools []map[string]any
	for _, t := range c.tools {
		tools = append(tools, map[string]any{"name": t.Name, "description": t.About, "input_schema": t.schema()})
		request["tools"] = tools
	}
	var answer struct {
		Content    []json.RawMessage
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
	done := completion{turn: message{"assistant", answer.Content}, usage: Usage{Input: tokens.Input + tokens.Written + tokens.Read, Cached: tokens.Read, Output: tokens.Output}}
	for _, raw := range answer.Content {
		var block struct {
			Type, Text, ID, Name string
			Input                json.RawMessage
		}
		_ = json.Unmarshal(raw, &block)
		switch block.Type { // a block of another shape is passed over
		case "text":
			done.text += block.Text
		case "tool_use":
			done.calls = append(done.calls, toolCall{id: block.ID, name: block.Name, arguments: block.Input})
		}
	}
	return done, nil
}

func anthropicResults(calls []toolCall) []any {
	var blocks []map[string]string
	for _, c := range calls {
		blocks = append(blocks, map[string]string{"type": "tool_result", "tool_use_id": c.id, "content": c.result})
	}
	return []any{message{"user", blocks}}
}
