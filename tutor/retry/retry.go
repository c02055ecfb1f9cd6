// Package retry has the student think before being told: it sets their errors in a reviewed game as
// puzzles.
package retry

import (
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/library"
)

// mostKeyMoments is as many as a student will sit through before seeing the report.
const mostKeyMoments = 3

// Sides returns whose errors matter in a game: the student's, or in other people's game both sides'.
func Sides(g library.Game) []rules.Color {
	if side, plays := g.Student.Color(); plays {
		return []rules.Color{side}
	}
	return []rules.Color{rules.White, rules.Black}
}

// KeyMoments returns the indices of the student's few most instructive errors, in the order of the game.
// It passes over mouse slips, and moments that only an engine would solve.
func KeyMoments(r library.Review) []int {
	side, plays := r.Game.Student.Color()
	if !plays {
		return nil
	}
	moments := slices.DeleteFunc(review.CriticalMoments(r.Moves, side), func(i int) bool {
		return r.Moves[i].EngineMove()
	})
	moments = moments[:min(len(moments), mostKeyMoments)]
	slices.Sort(moments)
	return moments
}

// Errors returns the indices of all the errors that matter, but for mouse slips and those in hopeless positions.
func Errors(r library.Review) (indices []int) {
	sides := Sides(r.Game)
	for i, m := range r.Moves {
		if m.Verdict.IsError() && !m.Hopeless() && slices.Contains(sides, m.Mover()) && !m.MouseSlip {
			indices = append(indices, i)
		}
	}
	return indices
}
