package practice

import (
	"fmt"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Goal is what the student has to reach in an endgame.
type Goal string

// The goals.
const (
	Mate    Goal = "mate"
	Promote Goal = "promote" // and keep the new piece
	Draw    Goal = "draw"    // by the rules, or by lasting holdMoves with no material lost
)

// holdMoves is how long a draw has to be held. Each defence in the pool has been through its whole method by then.
const holdMoves = 25

// Task returns the goal as a sentence for the student. It is empty for the zero Goal.
func (g Goal) Task() string {
	return map[Goal]string{
		Mate:    "Give checkmate.",
		Promote: "Promote a pawn, and keep the new piece.",
		Draw:    fmt.Sprintf("Draw, or hold out for %d moves.", holdMoves),
	}[g]
}

// Outcome is how an attempt at a goal stands.
type Outcome uint8

// The outcomes.
const (
	Open Outcome = iota
	Reached
	Missed
)

// Outcome judges a position played on from the exercise's. It is always Open for a middlegame.
func (e Exercise) Outcome(now *rules.Position) Outcome {
	points, over := now.Result().Points(e.Student())
	switch {
	case !e.IsEndgame():
		return Open
	case over && (points == 1 || points > 0 && e.Goal == Draw):
		return Reached
	case over, e.Goal != Draw && !now.CanMate(e.Student()):
		return Missed
	case e.Goal == Promote && promoted(now, e.Student()), e.Goal == Draw && e.held(now):
		return Reached
	default:
		return Open
	}
}

// promoted reports whether a side has just made a queen or a rook that cannot be taken, or made one a
// move ago and still has it.
func promoted(now *rules.Position, side rules.Color) bool {
	s, ok := motif.LastStep(now)
	if ok && s.Side() != side {
		s, ok = motif.LastStep(s.Before)
	}
	if !ok || s.Promotion < rules.Rook || now.At(s.To) != s.Moved().Piece {
		return false
	}
	return now.Turn() == side || now.Attackers(s.To, side.Other()) == 0
}

// held reports whether the student has lasted long enough, and is no further behind than at the start.
func (e Exercise) held(now *rules.Position) bool {
	side := e.Student()
	return now.Turn() == side && now.Ply()-e.Position.Ply() >= 2*holdMoves && motif.Balance(now, side) >= motif.Balance(e.Position, side)
}
