// Package trial is the evaluation set: real positions with true and false replies, which measure the
// gate, and whose prompts measure a language model.
package trial

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"kibitz/analysis/review"
	"kibitz/assets"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/llm"
	"kibitz/tutor/llm/gate"
)

// rating is the one at which the set's chances and peer shares were taken.
const rating = 1200

// Case is one set of facts. Each false reply differs from a true one in one detail.
type Case struct {
	Name        string
	Facts       gate.Facts
	True, False []string
}

// record is a case as it is embedded: a move, or with Counts a blindspot.
type record struct {
	Name, FEN, Question, Text string
	Best, Played, Threat      uci.Line
	Verdict                   review.Verdict
	Chance, After             float64
	Peers                     human.Odds
	Counts                    *[3]int
	Replies                   []string
}

// Cases returns the set. It needs no engine.
func Cases() ([]Case, error) {
	var records []record
	if err := json.Unmarshal(assets.Replies, &records); err != nil {
		return nil, fmt.Errorf("reading the evaluation set: %w", err)
	}
	cases := make([]Case, len(records))
	for i, r := range records {
		facts, err := r.facts()
		if err != nil {
			return nil, fmt.Errorf("reading the evaluation set: %s: %w", r.Name, err)
		}
		cases[i] = Case{Name: r.Name, Facts: facts}
		for _, pattern := range r.Replies {
			truth, falsehoods := Expand(pattern)
			cases[i].True = append(cases[i].True, truth)
			cases[i].False = append(cases[i].False, falsehoods...)
		}
	}
	return cases, nil
}

func (r record) facts() (gate.Facts, error) {
	if r.Counts != nil {
		return gate.OfBlindspot(r.Text, r.Counts[0], r.Counts[1], r.Counts[2]), nil
	}
	p, err := rules.ParseFEN(r.FEN)
	if err != nil {
		return gate.Facts{}, err
	}
	facts := gate.OfMove(review.Move{
		Position: p, Move: r.Played.First(), Verdict: r.Verdict, Best: r.Best, Played: r.Played,
		Chance: r.Chance, After: r.After, Player: human.Player{Rating: rating}, Peers: r.Peers,
	}, gate.Played).WithThreat(r.Threat)
	facts.Text, facts.Question = r.Text, r.Question
	if r.Question != "" {
		facts.Task = gate.Answer
	}
	return facts, nil
}

var choice = regexp.MustCompile(`\{([^}]*)\}`)

// Expand reads a reply such as "{Nf3|Qh5} is best". The truth takes the first wording of every choice,
// and each falsehood takes one other.
func Expand(pattern string) (truth string, falsehoods []string) {
	first := func(text string) string {
		return choice.ReplaceAllStringFunc(text, func(c string) string { return strings.Split(strings.Trim(c, "{}"), "|")[0] })
	}
	for _, at := range choice.FindAllStringSubmatchIndex(pattern, -1) {
		for _, wrong := range strings.Split(pattern[at[2]:at[3]], "|")[1:] {
			falsehoods = append(falsehoods, first(pattern[:at[0]]+wrong+pattern[at[1]:]))
		}
	}
	return first(pattern), falsehoods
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
		generation, err := client.Generate(ctx, c.Facts)
		tally.Add(err)
		if ctx.Err() != nil || tally.Passed+tally.Rejections() == 0 {
			return tally, err
		}
		report(Outcome{c.Name, generation, err})
	}
	return tally, nil
}
