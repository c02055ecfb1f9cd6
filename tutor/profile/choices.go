package profile

import (
	"errors"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/review"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
)

// Choice is a move of a stored game, judged with no peers, with the others that peers are tempted by.
type Choice struct {
	review.Move
	// Tempting has a line for each, the move played among them if it is one. It is empty until the game is
	// scored. A line that is not the review's own comes from a short search.
	Tempting []uci.Line
}

// Choices returns every move of a stored game. It asks neither the engine nor the model.
func Choices(t *tutor.Tutor, id store.GameID) ([]Choice, error) {
	var (
		record   store.Game
		analysis review.Analysis
		survey   store.Survey
	)
	err := t.DB.View(func(tx *store.Tx) error {
		var errs [3]error
		record, _, errs[0] = store.Games.Get(tx, id)
		analysis, _, errs[1] = store.Analyses.Get(tx, id)
		survey, _, errs[2] = store.Surveys.Get(tx, id)
		return errors.Join(errs[:]...)
	})
	if err != nil || record.ID == 0 {
		return nil, err
	}
	g, err := tutor.ReadGame(record)
	if err != nil {
		return nil, err
	}
	moves := review.Judge{Curve: t.Curve()}.Game(t.Subject(g), analysis)
	if survey.Moves != digestOf(moves) {
		survey.Options = nil
	}
	choices := make([]Choice, len(moves))
	for i, m := range moves {
		choices[i] = Choice{m, tempting(survey.Options[i], m)}
	}
	return choices, nil
}

func tempting(options []blindspot.Option, m review.Move) (lines []uci.Line) {
	for _, o := range options {
		if o.Drawn == 1 {
			deepest, _ := uci.Starting([]uci.Line{m.Best, m.Played, o.Line}, o.Line.First())
			lines = append(lines, deepest)
		}
	}
	return lines
}
