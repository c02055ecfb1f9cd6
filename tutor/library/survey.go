package library

import (
	"context"
	"errors"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
)

// Survey has the engine test the student's mistakes in a reviewed game, and score the moves that their peers play,
// at background priority. It searches nothing twice: if it is cancelled or the engine fails, it stores what it has.
func (l *Library) Survey(ctx context.Context, id store.GameID) error {
	s, g, err := l.load(id)
	side, plays := g.Student.Color()
	if err != nil || !plays {
		return err
	}
	survey := s.surveyOfStudent()
	if survey.Done {
		return nil
	}
	analyst, err := l.engines.Analyst(ctx, uci.Background)
	if err != nil {
		return err
	}
	g.MouseSlips = nil // the mark can be taken away again
	r, err := l.explainAndSave(ctx, g, s.analysis, l.ofStudent(side))
	if err != nil {
		return err
	}
	moves := l.WithRawOdds(r, side)
	err = analyst.Engines.With(ctx, uci.Background, func(ctx context.Context, e *uci.Engine) error {
		e.Forget() // or the lines would depend on which game came before
		return survey.Options.Extend(ctx, e, moves, side)
	})
	survey.Done = err == nil
	return errors.Join(err, l.SaveSurvey(g, survey))
}

// SaveSurvey stores a survey, unless the game has changed meanwhile.
func (l *Library) SaveSurvey(g Game, survey store.Survey) error {
	return l.ifUnchanged(g, func(w *Writer) error { return store.Surveys.Put(w.Tx, g.ID, survey) })
}

// WithRawOdds returns the moves of a review as a survey and an observation need them.
func (l *Library) WithRawOdds(r Review, side rules.Color) []review.Move {
	return blindspot.WithRawOdds(l.engines.Model(), r.Moves, side)
}

// surveyOfStudent returns the stored survey if it is of the side that the student plays, and else an empty one.
func (s stored) surveyOfStudent() store.Survey {
	if s.survey.Side != s.record.Student || s.survey.Options == nil {
		return store.Survey{Side: s.record.Student, Options: blindspot.Survey{}}
	}
	return s.survey
}

// Choice is a move of a stored game, judged with no peers, with the others that peers are tempted by.
type Choice struct {
	review.Move
	// Tempting has a line for each, the move played among them if it is one. It is empty until the game is
	// surveyed. A line that is not the review's own comes from a short search.
	Tempting []uci.Line
}

// Choices returns every move of a stored game, with the game and the stamp of its verdicts. It asks neither the
// engine nor the model.
func (l *Library) Choices(id store.GameID) (Game, []Choice, store.Stamp, error) {
	now := l.basis()
	s, g, err := l.load(id)
	if err != nil {
		return g, nil, store.Stamp{}, err
	}
	moves, survey := l.Verdicts(g, s.analysis).Moves, s.surveyOfStudent()
	choices := make([]Choice, len(moves))
	for i, m := range moves {
		choices[i] = Choice{m, survey.Options.TemptingLines(i, m)}
	}
	return g, choices, now.stamp(s.revision, g), nil
}
