package llm

import (
	"context"
	"encoding/json"
	"errors"

	"kibitz/tutor/llm/gate"
)

// Task is something for a model to write.
type Task struct {
	Message string // the user's; the system prompt is always the gate's
	Tools   []Tool
	// Call runs a tool, and returns what the model is told.
	Call func(ctx context.Context, name string, arguments json.RawMessage) string
	// Read holds a reply to the gate.
	Read func(reply string) ([]gate.Passage, error)
}

// Tool is a function that a model may call.
type Tool struct {
	Name, About string
	Properties  map[string]any // the JSON Schema of each argument
}

func (t Tool) schema() map[string]any {
	return map[string]any{"type": "object", "properties": t.Properties}
}

// toolCall is a model's request for a tool, and then its result.
type toolCall struct {
	id, name  string
	arguments json.RawMessage
	result    string
}

// The limits on one task: requests to a provider, and tools run.
const mostRequests, mostCalls = 6, 8

// converse has the provider at a place in the list carry out a task. It runs the tools that the model calls, and lets it
// write a rejected reply once more.
func (c *Client) converse(ctx context.Context, place int, task Task) (Generation, error) {
	request := call{system: gate.System(), tools: task.Tools, messages: []any{message{"user", task.Message}}}
	g, protocol := Generation{Provider: c.config.Providers[place]}, protocols[c.config.Providers[place].Kind]
	var rejected error
	for range mostRequests {
		reply, err := c.complete(ctx, place, request)
		if errors.Is(err, errNoTools) {
			request.tools = nil
			continue
		} else if err != nil {
			return Generation{}, err
		}
		g.Usage = Usage{g.Usage.Input + reply.usage.Input, g.Usage.Cached + reply.usage.Cached, g.Usage.Output + reply.usage.Output}
		request.messages = append(request.messages, reply.turn)
		if len(reply.calls) > 0 {
			for i, called := range reply.calls {
				reply.calls[i].result = "No more tools can be run. Reply now."
				g.Calls++
				if g.Calls <= mostCalls && task.Call != nil {
					reply.calls[i].result = task.Call(ctx, called.name, called.arguments)
				}
			}
			request.messages = append(request.messages, protocol.results(reply.calls)...)
			continue
		}
		g.Reply = reply.text
		if g.Passages, err = task.Read(reply.text); err == nil {
			return g, nil
		}
		rejection, is := errors.AsType[*gate.Rejection](err)
		if !is || rejected != nil {
			return Generation{}, err
		}
		rejected, request.messages = err, append(request.messages, message{"user", rejection.Advice()})
	}
	return Generation{}, errors.Join(rejected, errors.New("the model called tools without ever replying"))
}
