package ask

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/query"
)

// WantsModel reports whether a language model is on and may be asked about an answer. It is kept from a hint, which it
// would give away.
func (c *Coach) WantsModel(a Answer) bool { return a.Name != "hint" && a.asked != "" && c.ModelOn() }

// consultation is one question as a language model works on it.
type consultation struct {
	*Coach
	scene   query.Scene
	sheet   gate.Sheet
	answers []query.Answer // that are on the sheet
	results string         // what the tools have returned
}

// Consult returns an answer as a language model arranges it, if one is on and the gate accepts its reply. Otherwise it
// returns the answer as it was, and an error if a model failed or was rejected.
func (c *Coach) Consult(ctx context.Context, a Answer) (Answer, error) {
	if !c.WantsModel(a) {
		return a, nil
	}
	talk := &consultation{Coach: c, scene: a.scene}
	var sentences string
	if !a.Declined {
		sentences = talk.sheet.AddVerdict(a.Text)
	}
	for _, nearest := range a.Nearest { // for a model that cannot call tools
		if guess, err := c.Reply(ctx, a.scene, Answer{}, nearest); err == nil && !guess.Declined && guess.Name != "hint" {
			sentences += talk.add(guess.Answer)
		}
	}
	board := "There is no board in front of them."
	if p := a.scene.Position; p != nil {
		board = "They are looking at a position with " + p.Turn().String() + " to move, which the tools can see."
	}
	data := gate.Datum("the question before", a.earlier) + gate.Datum("question", a.asked)
	made, err := c.generate(ctx, answering, "", func() string { return talk.results }, llm.Task{
		Message: gate.Message(c.student()+" "+board+" Today is "+c.Now().Format(time.DateOnly)+".", sentences, data, "Answer the student's question."),
		Tools:   tools(), Call: talk.call, Read: talk.sheet.Read,
	})
	if made.passages == nil {
		return a, err
	}
	a.Passages, a.Model, a.Nearest = made.passages, made.model, nil
	if a.Declined {
		a.Answer = talk.firstCited(made.passages)
	}
	return a, nil
}

func (c *Coach) student() string {
	rating := c.Settings.Rating()
	return fmt.Sprintf("The student is rated %d, and their level is: %s.", c.Settings.DisplayRating(rating), c.Settings.Level(rating))
}

func tools() (all []llm.Tool) {
	for _, q := range query.All() {
		all = append(all, llm.Tool{Name: q.Name, About: q.About, Properties: q.Properties()})
	}
	return all
}

func (talk *consultation) add(a query.Answer) string {
	talk.answers = append(talk.answers, a)
	return talk.sheet.Add(a.Text)
}

// call runs a tool. A refusal gets no number, since it may repeat the model's own arguments.
func (talk *consultation) call(ctx context.Context, name string, arguments json.RawMessage) string {
	q, found := query.Named(name)
	if !found {
		return "There is no such tool."
	}
	call, err := q.Parse(arguments)
	if err != nil {
		return "Error: " + err.Error()
	}
	a, err := talk.Run(ctx, talk.scene, call)
	switch {
	case err != nil:
		return "kibitz could not answer." // the cause may name a path on this computer
	case a.Declined:
		return "No answer: " + a.Text
	}
	sentences := talk.add(a)
	talk.results += sentences
	return sentences
}

// firstCited returns the answer that some passages begin with, for its board and what it opens.
func (talk *consultation) firstCited(passages []gate.Passage) query.Answer {
	for _, p := range passages {
		opening, _, _ := strings.Cut(p.Text, "\n")
		if i := slices.IndexFunc(talk.answers, func(a query.Answer) bool { return strings.HasPrefix(a.Text, opening) }); i >= 0 && !p.Own {
			return talk.answers[i]
		}
	}
	return query.Answer{Declined: true}
}
