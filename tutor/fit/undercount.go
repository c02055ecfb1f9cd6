package main

import (
	"context"
	"errors"
	"fmt"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/uci"
)

// mistakeCount is a game's explained mistakes, and how many a survey expects of the players' peers.
type mistakeCount struct{ made, surveyed float64 }

// fitUndercount finds the factor with which players at large make as many mistakes as their peers.
func fitUndercount(ctx context.Context, j *job) error {
	games := split[gameText]{
		j.rapid.fitting[:min(j.surveyGames, len(j.rapid.fitting))],
		j.rapid.heldOut[:min(j.surveyGames/2, len(j.rapid.heldOut))],
	}
	counts, err := inBothParts(ctx, j.searcher, "analysed rapid games", games, j.countMistakes)
	if err != nil {
		return err
	}
	err = solve(j, problem[mistakeCount]{
		values: &blindspot.FittedUndercount, sample: counts, unit: "games", files: j.rapid.files,
		fit: findUndercount, measure: "Poisson deviance of a game's mistakes", cost: mistakeDeviance,
	})
	if err != nil {
		return err
	}
	mean := meanCount(counts.heldOut)
	fmt.Fprintf(j.out, "A held-out game has %.2f explained mistakes, and peers are expected to make %.2f.\n",
		mean.made, blindspot.FittedUndercount*mean.surveyed)
	return nil
}

func meanCount(counts []mistakeCount) mistakeCount {
	return mistakeCount{
		meanOf(counts, func(c mistakeCount) float64 { return c.made }),
		meanOf(counts, func(c mistakeCount) float64 { return c.surveyed }),
	}
}

// findUndercount takes the ratio of the means, which is where the deviance is least.
func findUndercount(counts []mistakeCount) error {
	mean := meanCount(counts)
	if mean.surveyed == 0 {
		return errors.New("peers make no mistake in these games")
	}
	blindspot.FittedUndercount = rounded(mean.made / mean.surveyed)
	return nil
}

func mistakeDeviance(counts []mistakeCount) float64 {
	const leastSurveyed = 0.01 // or one mistake that a survey missed would cost everything
	return meanOf(counts, func(c mistakeCount) float64 {
		return poissonDeviance(c.made, blindspot.FittedUndercount*max(c.surveyed, leastSurveyed))
	})
}

// surveyedGame is the engine's work on both sides of a game, as on one that a student imports.
type surveyedGame struct {
	Analysis review.Analysis  `json:"analysis"`
	Survey   blindspot.Survey `json:"survey"`
}

func (j *job) countMistakes(ctx context.Context, text gameText) (count mistakeCount, err error) {
	g, err := text.parse()
	if err != nil {
		return count, err
	}
	judge, reviewed := review.Judge{Curve: j.chances.Curve, Model: human.Embedded()}, g.forReview()
	inputs := []any{j.searcher.build, reviewValuesInUse(), judge.Curve.ID(), g.key}
	searched, err := cached(j.searcher, inputs, func() (surveyedGame, error) { return j.survey(ctx, judge, reviewed) })
	if err != nil {
		return count, err
	}
	for _, side := range sides {
		seen := blindspot.Observe(blindspot.Judge(judge, reviewed, searched.Analysis, side), side, searched.Survey)
		for _, event := range seen.Events {
			if event.Cause != "" {
				count.made++
			}
		}
		for _, risk := range seen.Risks {
			count.surveyed += risk.Share
		}
	}
	return count, nil
}

func (j *job) survey(ctx context.Context, judge review.Judge, g review.Game) (s surveyedGame, err error) {
	analyst := review.Analyst{Engines: j.searcher.engines, Judge: review.Judge{Curve: judge.Curve}}
	if s.Analysis, err = analyst.Review(ctx, g, review.Analysis{}, review.Quick, nil); err != nil {
		return s, err
	}
	err = j.searcher.engines.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
		s.Survey = blindspot.Survey{}
		for _, side := range sides {
			e.Forget()
			if err := s.Survey.Extend(ctx, e, blindspot.Judge(judge, g, s.Analysis, side), side); err != nil {
				return err
			}
		}
		return nil
	})
	return s, err
}
