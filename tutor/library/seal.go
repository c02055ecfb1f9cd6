package library

import (
	"errors"
	"fmt"
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// ErrSealed means that nothing may be said of a game yet.
var ErrSealed = errors.New("is a Serious game that is still going on: `kibitz play --resume` finishes it")

func checkSeal(g Game) error {
	if g.Sealed() {
		return fmt.Errorf("game %d %w", g.ID, ErrSealed)
	}
	return nil
}

// unlessSealed returns an analysis, or for a sealed game none, so that none of its moves gets a verdict.
func unlessSealed(g Game, a review.Analysis) review.Analysis {
	if g.Sealed() {
		return review.Analysis{}
	}
	return a
}

// CheckSeal returns [ErrSealed] if a sealed game now stands in one of some positions. The start and the book are
// open to anyone.
func (l *Library) CheckSeal(positions ...*rules.Position) error {
	positions = slices.DeleteFunc(slices.Clone(positions), func(p *rules.Position) bool { return p.IsStart() || p.InBook() })
	if len(positions) == 0 {
		return nil
	}
	entries, err := l.Entries()
	for i := 0; i < len(entries) && err == nil; i++ {
		if !entries[i].Ongoing {
			continue
		}
		var g Game
		if g, err = l.Game(entries[i].ID); err == nil && slices.ContainsFunc(positions, func(p *rules.Position) bool { return p.Key() == g.Score.Final.Key() }) {
			err = checkSeal(g)
		}
	}
	return err
}

// RefereeScores returns a side's score at its first move and after each of its moves, or nil until the engine has
// them all. They decide when a game to win or to hold is over, so a seal does not hide them.
func (l *Library) RefereeScores(g Game, a review.Analysis, side rules.Color) (scores []uci.Score) {
	for _, m := range (review.Judge{Curve: l.settings.Curve()}).Game(l.ReviewInput(g), a) {
		if m.Mover() != side {
			continue
		}
		if m.Verdict == "" {
			return nil
		}
		if scores == nil {
			scores = append(scores, m.Best.Score)
		}
		scores = append(scores, m.Played.Score)
	}
	return scores
}
