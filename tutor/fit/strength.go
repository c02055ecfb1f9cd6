package main

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/analysis/strength"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// playedSide is one player's part in a game.
type playedSide struct {
	game      gameText
	side      rules.Color
	player    string
	playerKey uint64
}

// fitStrength fits the rating estimate to Lichess's evaluations. Nobody whom it is fitted to is tested on.
func fitStrength(ctx context.Context, j *job) error {
	examples, err := inBothParts(ctx, j.searcher, "sides of analysed rapid games", j.pickSides(), observeSide)
	if err != nil {
		return err
	}
	estimator := strength.Fitted()
	estimator.Weights = slices.Clone(estimator.Weights)
	err = solve(j, problem[strength.Example]{
		values: &estimator, file: "strength.json", sample: examples, unit: "sides of games", files: j.rapid.files,
		fit: func(examples []strength.Example) (err error) {
			estimator, err = strength.Fit(examples)
			return err
		},
		measure: "mean error of one game's estimate, in rating points",
		cost:    func(examples []strength.Example) float64 { return ratingError(estimator, examples) },
	})
	if err == nil {
		reportStrength(j.out, estimator, examples.heldOut)
	}
	return err
}

// pickSides takes players with all their games, since the fit must see what a player's games have in common.
func (j *job) pickSides() split[playedSide] {
	fitting := sidesOf(j.rapid.fitting)
	fitting = fitting[:min(j.sides, len(fitting))]
	fittedTo := map[string]bool{}
	for _, s := range fitting {
		fittedTo[s.player] = true
	}
	heldOut := slices.DeleteFunc(sidesOf(j.rapid.heldOut), func(s playedSide) bool {
		return fittedTo[s.player] || !strings.HasPrefix(s.player, j.unseenPrefix)
	})
	return split[playedSide]{fitting, heldOut[:min(j.sides/4, len(heldOut))]}
}

// sidesOf returns the sides of some games by player, the players in a random but fixed order.
func sidesOf(games []gameText) (all []playedSide) {
	for g := range parsed(games) {
		for _, side := range rules.Colors {
			player := g.Tags.Player(side)
			all = append(all, playedSide{g.gameText, side, player, keyOf(player)})
		}
	}
	slices.SortStableFunc(all, func(a, b playedSide) int { return cmp.Compare(a.playerKey, b.playerKey) })
	return all
}

func observeSide(_ context.Context, s playedSide) (strength.Example, error) {
	g, err := s.game.parse()
	if err != nil {
		return strength.Example{}, err
	}
	by := g.forReview().Player(s.side)
	return strength.Example{Player: s.player, Rating: by.Rating, Moves: strength.Observe(review.FromEvals(g.Game), s.side, by.ExpectedDuration)}, nil
}

func ratingError(e strength.Estimator, examples []strength.Example) float64 {
	if e.Network != human.Embedded().ID() {
		return math.NaN() // its weights are for another network's description of a position
	}
	return meanOf(examples, func(x strength.Example) float64 {
		return math.Abs(float64(e.Pool(e.Weigh(x.Moves)).Rating - x.Rating))
	})
}
