package main

import (
	"context"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/analysis/skill"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// observedSide is what a game shows of one player, as it would of a student who imported it.
type observedSide struct {
	blindspot.Observation
	stronger []blindspot.Risk // of players rated higher, in the same positions and by the same verdicts
}

// observedSides returns both sides of some analysed rapid games.
func (j *job) observedSides(ctx context.Context) (split[observedSide], error) {
	if j.observedSample != nil {
		return *j.observedSample, nil
	}
	games := split[gameText]{
		j.rapid.fitting[:min(j.surveyGames, len(j.rapid.fitting))],
		j.rapid.heldOut[:min(max(j.surveyGames/4, 1), len(j.rapid.heldOut))],
	}
	both, err := inBothParts(ctx, j.searcher, "analysed rapid games", games, j.observe)
	j.observedSample = &split[observedSide]{slices.Concat(both.fitting...), slices.Concat(both.heldOut...)}
	return *j.observedSample, err
}

// surveyedGame is the engine's work on both sides of a game.
type surveyedGame struct {
	Analysis review.Analysis  `json:"analysis"`
	Survey   blindspot.Survey `json:"survey"`
}

func (j *job) observe(ctx context.Context, text gameText) (both []observedSide, err error) {
	g, err := text.parse()
	if err != nil {
		return nil, err
	}
	judge, reviewed := review.Judge{Curve: j.chances.Curve, Model: human.Embedded()}, g.forReview()
	inputs := []any{j.searcher.build, reviewValuesInUse(), judge.Curve.ID(), g.key}
	searched, err := cached(j.searcher, inputs, func() (surveyedGame, error) { return j.survey(ctx, judge, reviewed) })
	if err != nil {
		return nil, err
	}
	for _, side := range rules.Colors {
		moves := blindspot.Judge(judge, reviewed, searched.Analysis, side)
		seen := blindspot.Observe(moves, side, searched.Survey)
		for i := range moves {
			moves[i].Rating += skill.Stronger
		}
		stronger := blindspot.Observe(blindspot.WithRawOdds(judge.Model, moves, side), side, searched.Survey)
		both = append(both, observedSide{seen, stronger.Risks})
	}
	return both, nil
}

func (j *job) survey(ctx context.Context, judge review.Judge, g review.Game) (s surveyedGame, err error) {
	analyst := review.Analyst{Engines: j.searcher.engines, Judge: review.Judge{Curve: judge.Curve}}
	if s.Analysis, err = analyst.Review(ctx, g, review.Analysis{}, review.Quick, nil); err != nil {
		return s, err
	}
	if s.Analysis, err = withTestedCauses(ctx, analyst, g, s.Analysis); err != nil {
		return s, err
	}
	err = j.searcher.engines.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
		s.Survey = blindspot.Survey{}
		for _, side := range rules.Colors {
			e.Forget()
			if err := s.Survey.Extend(ctx, e, blindspot.Judge(judge, g, s.Analysis, side), side); err != nil {
				return err
			}
		}
		return nil
	})
	return s, err
}

// withTestedCauses returns an analysis with its mistakes confirmed and their causes tested, as a student's are.
func withTestedCauses(ctx context.Context, analyst review.Analyst, g review.Game, a review.Analysis) (review.Analysis, error) {
	a, err := analyst.Confirm(ctx, g, a, rules.Colors[:]...)
	if err != nil {
		return a, err
	}
	byIndex := map[int]probe.Answers{}
	for i, m := range analyst.Judge.Game(g, a) {
		if m.Telling() {
			answers, err := cause.Test(ctx, analyst, m)
			if err != nil {
				return a, err
			}
			byIndex[i] = answers[0]
		}
	}
	return a.WithProbes(byIndex), nil
}
