package llm

import (
	"bytes"
	"errors"
	"net/http"

	"kibitz/tutor/web"
)

// completeOpenAI speaks Chat Completions. Servers cache a repeated prefix of their own accord, so the
// fixed system message comes first.
func completeOpenAI(c call) (completion, error) {
	request := map[string]any{
		"model":      c.provider.model(),
		"messages":   []message{{"system", c.prompt.System}, {"user", c.prompt.User}},
		"max_tokens": maxTokens,
		"stream":     false,
	}
	header := http.Header{}
	if c.key != "" {
		header.Set("Authorization", "Bearer "+c.key)
	}
	var answer struct {
		Choices []struct {
			Message      struct{ Content, Refusal string }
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
	switch {
	case choice.FinishReason == "length":
		return completion{}, errCutShort
	case choice.FinishReason == "content_filter", choice.Message.Refusal != "":
		return completion{}, errDeclined
	}
	return completion{choice.Message.Content, Usage{Input: tokens.Input, Cached: tokens.Details.Cached, Output: tokens.Output}}, nil
}
