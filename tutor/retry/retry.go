// Package retry has the student think before being told: it sets their errors in a reviewed game as
// puzzles, and judges any move that they try.
package retry

import (
	"context"
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor"
)

// mostKeyMoments is as many as a student will sit through before seeing the report.
const mostKeyMoments = 3

// Sides returns whose errors matter in a game: the student's, or in other people's game both sides'.
func Sides(g tutor.Game) []rules.Color {
	if side, plays := g.Student.Color(); plays {
		return []rules.Color{side}
	}
	return []rules.Color{rules.White, rules.Black}
}

// KeyMoments returns the indices of the student's few most instructive errors, in the order of the game.
// It passes over mouse slips, and moments that only an engine would solve.
func KeyMoments(r tutor.Review) []int {
	side, plays := r.Game.Student.Color()
	if !plays {
		return nil
	}
	moments := slices.DeleteFunc(review.CriticalMoments(r.Moves, side), func(i int) bool {
		return r.Game.Slips[i] || r.Moves[i].EngineMove()
	})
	moments = moments[:min(len(moments), mostKeyMoments)]
	slices.Sort(moments)
	return moments
}

// Errors returns the indices of all the errors that matter, but for mouse slips and those in hopeless positions.
func Errors(r tutor.Review) (indices []int) {
	sides := Sides(r.Game)
	for i, m := range r.Moves {
		if m.Verdict.IsError() && !m.Hopeless() && slices.Contains(sides, m.Mover()) && !r.Game.Slips[i] {
			indices = append(indices, i)
		}
	}
	return indices
}

// Try judges a legal move in a position of a reviewed game, or in one that branches off it. A move that the
// review has judged keeps that verdict, and needs no engine.
func Try(ctx context.Context, t *tutor.Tutor, r tutor.Review, p *rules.Position, move rules.Move) (review.Move, error) {
	if i := slices.IndexFunc(r.Moves, func(m review.Move) bool { return m.Position == p && m.Verdict != "" }); i >= 0 {
		played := r.Moves[i]
		if move == played.Move {
			return played, nil
		}
		if line, known := uci.Starting(played.Lines(), move); known {
			return t.Judge().Try(t.Subject(r.Game), p, review.Finding{Best: played.Best, Played: line}), nil
		}
	}
	analyst, err := t.Analyst(ctx, uci.Live)
	if err != nil {
		return review.Move{}, err
	}
	finding, err := analyst.Compare(ctx, p, move)
	if err != nil {
		return review.Move{}, err
	}
	return analyst.Judge.Try(t.Subject(r.Game), p, finding), nil
}
