package llm

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"

	"kibitz/tutor/web"
)

// completeOpenAI speaks Chat Completions. Servers cache a repeated prefix of their own accord, so the
// fixed system message comes first.
func completeOpenAI(c call) (completion, error) {
	request := map[string]any{
		"model":      c.provider.model(),
		"messages":   append([]any{message{"system", c.system}}, c.messages...),
		"max_tokens": maxTokens,
		"stream":     false,
	}
	var tools []map[string]any
	for _, t := range c.tools {
		tools = append(tools, map[string]any{"type": "function", "function": map[string]any{"name": t.Name, "description": t.About, "parameters": t.schema()}})
		request["tools"] = tools
	}
	header := http.Header{}
	if c.key != "" {
		header.Set("Authorization", "Bearer "+c.key)
	}
	var answer struct {
		Choices []struct {
			Message      json.RawMessage
			FinishReason string `json:"finish_reason"`
		}
		Usage struct {
			Input   int `json:"prompt_tokens"`
			Output  int `json:"completion_tokens"`
			Details struct {
				Cached int `json:"cached_tokens"`
			} `json:"prompt_tokens_details"`
		}
	}
	url := c.provider.base() + "/chat/completions"
	err := c.post(url, header, request, &answer)
	// Local servers know the limit by its old name, which OpenAI's newer models refuse.
	const newName = "max_completion_tokens"
	if refusal, ok := errors.AsType[*web.StatusError](err); ok && refusal.Code == http.StatusBadRequest && bytes.Contains(refusal.Body, []byte(newName)) {
		delete(request, "max_tokens")
		request[newName] = maxTokens
		err = c.post(url, header, request, &answer)
	}
	if err != nil || len(answer.Choices) == 0 {
		return completion{}, err
	}
	choice, tokens := answer.Choices[0], answer.Usage
	var said struct {
		Content, Refusal string
		Calls            []struct {
			ID       string
			Function struct{ Name, Arguments string }
		} `json:"tool_calls"`
	}
	_ = json.Unmarshal(choice.Message, &said) // a message of another shape has no text, which is reported
	switch {
	case choice.FinishReason == "length":
		return completion{}, errCutShort
	case choice.FinishReason == "content_filter", said.Refusal != "":
		return completion{}, errDeclined
	}
	done := completion{text: said.Content, turn: choice.Message, usage: Usage{Input: tokens.Input, Cached: tokens.Details.Cached, Output: tokens.Output}}
	for _, called := range said.Calls {
		done.calls = append(done.calls, toolCall{id: called.ID, name: called.Function.Name, arguments: json.RawMessage(called.Function.Arguments)})
	}
	return done, nil
}

func openAIResults(calls []toolCall) (messages []any) {
	for _, c := range calls {
		messages = append(messages, map[string]string{"role": "tool", "tool_call_id": c.id, "content": c.result})
	}
	return messages
}
