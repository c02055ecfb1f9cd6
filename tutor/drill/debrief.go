package drill

import (
	"fmt"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// Solver returns the side that finds the card's solution, or else the one that is asked.
func (a Attempt) Solver() rules.Color { return a.start.Turn() }

// Task says what the student is to do, if the card asks for more than a good move. Either part may be "".
func (a Attempt) Task() (headline, text string) {
	if k, _ := kindOf(a.Card.Card); k.task != nil {
		return k.task(a)
	}
	if a.Card.Question != nil && !a.asked {
		return a.Card.Question.Text, ""
	}
	return "", ""
}

// OwnMoves returns how many moves of the solution the student has found.
func (a Attempt) OwnMoves() int { return a.ply / 2 }

func (a Attempt) audience() coach.Audience {
	if a.Card.Passes {
		return a.drills.Settings.Audience(a.Solver().Other())
	}
	return a.drills.Settings.Audience(a.Solver())
}

// shownPlies is as much of an engine's line as is worth playing through.
const shownPlies = 7

// finish ends the attempt in a position, with the account of the line that solved it.
func (a Attempt) finish(at *rules.Position, solution uci.Line) Attempt {
	a.Stage, a.Position, a.Refused, a.pending = Over, at, rules.Move{}, nil
	a.Remark = a.audience().OnLine(a.start, solution)
	if at.Ply() != a.start.Ply()+1 {
		a.Remark.Marks = coach.Marks{} // they suit the board after the first move
	}
	a.Remark.From, a.Remark.Line = a.start, solution.Moves[:min(len(solution.Moves), max(a.Card.Plies, shownPlies))]
	if len(solution.Moves) > 0 && cause.Purpose(a.start, solution).IsZero() {
		a.Remark.Text = a.start.LineSAN(solution.Moves[:min(max(a.Card.Plies, 1), len(solution.Moves))]...) + " is sound."
		if taken := a.start.Captured(solution.First()); taken != rules.NoKind && a.Card.Plies <= 1 {
			a.Remark.Text = fmt.Sprintf("%s takes the %s, and is sound.", a.start.LineSAN(solution.First()), taken)
		}
	}
	a.Remark.Text += a.alternatives(solution.First())
	k, _ := kindOf(a.Card.Card)
	if a.Card.IsLine() {
		a.Remark.Marks = coach.Marks{} // no engine has looked at its line
	}
	if k.account != nil {
		a.Remark.Text = k.account(a)
	}
	if k.debrief != nil {
		a.Remark.Text = strings.TrimSpace(a.Remark.Text + "\n\n" + k.debrief(a))
	}
	return a
}

// namedAlternatives is as many other moves as are worth naming.
const namedAlternatives = 2

// alternatives names some first moves that pass besides one.
func (a Attempt) alternatives(besides rules.Move) string {
	var names []string
	for _, m := range a.Card.Accepted {
		if m != besides && len(names) < namedAlternatives && a.start.Legal(m) {
			names = append(names, a.start.SAN(m))
		}
	}
	if names == nil {
		return ""
	}
	return " " + strings.Join(names, " or ") + " would also do."
}

// mistake names the move that went wrong in the card's position, and says why.
func (a Attempt) mistake(lead string) string {
	c := a.Card
	text := lead + c.Position.LineSAN(c.Mistake.First()) + "."
	if why := a.audience().OnTry(c.Position, c.Best, c.Mistake, c.Probes); why.Marks.Squares != nil || why.Marks.Arrows != nil {
		text += " " + why.Text
	}
	return text
}
