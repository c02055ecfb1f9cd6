// Package trial is the evaluation set: the coach's answers with fair and unfair replies, which measure the
// gate, and whose prompts measure a language model.
package trial

import (
	"context"
	"fmt"

	"go.yaml.in/yaml/v3"

	"kibitz/assets"
	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
)

// Case is a question with the coach's answer, and some replies that a model might make.
type Case struct {
	Name, Question, Answer           string
	Fair, Negate, Exaggerate, Invent []string
}

// Cases returns the set. It needs no engine.
func Cases() (cases []Case, err error) {
	if err := yaml.Unmarshal(assets.Replies, &cases); err != nil {
		return nil, fmt.Errorf("reading the evaluation set: %w", err)
	}
	return cases, nil
}

// Task returns the case as it is put to a model, with no tools.
func (c Case) Task() llm.Task {
	sheet := new(gate.Sheet)
	message := gate.Message("The student is a beginner.", sheet.AddVerdict(c.Answer), gate.Datum("question", c.Question), "Answer the student's question.")
	return llm.Task{Message: message, Read: sheet.Read}
}

// Outcome is how a model did on one case.
type Outcome struct {
	Name       string
	Generation llm.Generation
	Err        error // as from [llm.Client.Generate]
}

// Run puts every case's prompt to a client's models, tells each outcome as it comes, and counts them.
// It stops early, with the error, if it is cancelled or if no provider answers the first prompt.
func Run(ctx context.Context, client *llm.Client, report func(Outcome)) (llm.Tally, error) {
	var tally llm.Tally
	cases, err := Cases()
	if err != nil {
		return tally, err
	}
	for _, c := range cases {
		generation, err := client.Generate(ctx, c.Task())
		tally.Add(err)
		if ctx.Err() != nil || tally.Passed+tally.Rejections() == 0 {
			return tally, err
		}
		report(Outcome{c.Name, generation, err})
	}
	return tally, nil
}
