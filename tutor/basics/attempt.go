package basics

import (
	"fmt"

	"kibitz/engine/rules"
)

// starsGoal is to bring one piece to each of some squares, in any order and any number of moves, while Black waits.
const starsGoal = "stars"

// Attempt is a step as far as it has been played. It never changes.
type Attempt struct {
	Step     Step
	Position *rules.Position
	Last     rules.Move    // the move to highlight
	Mover    rules.Square  // the piece that visits the stars, or NoSquare
	Left     rules.Squares // the stars that it has yet to visit
	Note     string        // on what Black has just done, if anything
	Done     bool
}

// Refusal is why a legal move is not what the step asks for.
type Refusal struct {
	Reason string
	Reply  rules.Move // Black's answer that shows it, if there is one
}

// Try returns the attempt after a legal move, or else the same attempt and a refusal.
func (a Attempt) Try(m rules.Move) (Attempt, *Refusal) {
	if a.Step.Goal != starsGoal {
		if refusal := goals[a.Step.Goal](a, m); refusal != nil {
			return a, refusal
		}
		a.Position, a.Last, a.Done = a.Position.Play(m), m, true
		return a, nil
	}
	if m.From != a.Mover {
		return a, &Refusal{Reason: fmt.Sprintf("In this step, move the %s on %s.", a.Position.At(a.Mover).Kind(), a.Mover)}
	}
	next, ok := a.visit(m)
	if !ok || !next.Done && next.Hint().IsZero() {
		return a, &Refusal{Reason: "From there you could not reach every star."}
	}
	return next, nil
}

// visit moves the piece and gives the turn back to White. It fails if a pawn promotes with stars left behind,
// or if Black cannot step out of a check.
func (a Attempt) visit(m rules.Move) (_ Attempt, ok bool) {
	after := a.Position.Play(m)
	a.Last, a.Mover, a.Left, a.Note = m, m.To, a.Left&^m.To.Set(), ""
	a.Position, a.Done = after.Pass(), a.Left == 0
	switch {
	case m.Promotion != rules.NoKind && !a.Done:
		return a, false
	case a.Position != nil:
		return a, true
	}
	king := after.King(rules.Black)
	free := after.Targets(king) &^ after.Occupied() &^ a.Left
	if free == 0 {
		return a, false
	}
	a.Position, a.Note = after.Play(rules.Move{From: king, To: free.First()}), "You attacked Black's king, so it stepped aside."
	return a, true
}

// Hint returns the first move of a shortest solution, or the zero Move if there is none.
func (a Attempt) Hint() rules.Move {
	if a.Step.Goal == starsGoal {
		return a.route()
	}
	for _, m := range a.Position.Moves() {
		if _, refusal := a.Try(m); refusal == nil {
			return m
		}
	}
	return rules.Move{}
}

// route searches breadth first for a way to the stars that are left.
func (a Attempt) route() rules.Move {
	type state struct {
		position rules.Key
		left     rules.Squares
	}
	type path struct {
		Attempt
		first rules.Move
	}
	seen := map[state]bool{}
	for queue := []path{{Attempt: a}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for to := range at.Position.Targets(at.Mover).All() {
			m, first := at.Position.MoveTo(at.Mover, to), at.first
			if first.IsZero() {
				first = m
			}
			next, ok := at.visit(m)
			if !ok {
				continue
			}
			if next.Done {
				return first
			}
			if reached := (state{next.Position.Key(), next.Left}); !seen[reached] {
				seen[reached], queue = true, append(queue, path{next, first})
			}
		}
	}
	return rules.Move{}
}
