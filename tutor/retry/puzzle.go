package retry

import (
	"fmt"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/attempt"
	"kibitz/tutor/coach"
)

// Outcome is how a puzzle stands.
type Outcome uint8

// The outcomes.
const (
	Open   Outcome = iota
	Solved         // at the first try, with no hint
	Helped         // after a hint or a failed try
	Seen           // the answer was shown
)

// Puzzle is one error, set again. While it is Open, nothing that it returns holds the answer.
type Puzzle struct {
	attempt.Turn
	Outcome  Outcome
	Solution rules.Move // that was found or shown; zero while the puzzle is Open

	audience coach.Audience
	erred    review.Move
	isHelped bool
}

// NewPuzzle sets an error as a puzzle.
func NewPuzzle(a coach.Audience, erred review.Move) *Puzzle {
	return &Puzzle{audience: a, erred: erred}
}

// Position returns the position to find a move in.
func (p *Puzzle) Position() *rules.Position { return p.erred.Position }

// Played returns the move of the game, which is the one to improve on.
func (p *Puzzle) Played() rules.Move { return p.erred.Move }

// Answer takes a try as judged by the library. Any sound move passes.
func (p *Puzzle) Answer(try review.Move) {
	switch {
	case try.Move == p.Played() || !try.Grader.Sound(try.Best, try.Played):
		p.isHelped = true
		p.Refuse(try.Move, p.audience.OnTry(p.Position(), try.Best, try.Played, try.Probes))
	case p.isHelped:
		p.finish(Helped, try.Move, try.Played)
	default:
		p.finish(Solved, try.Move, try.Played)
	}
}

// Hint gives the idea, then the piece, and then the answer.
func (p *Puzzle) Hint() {
	if p.NextHint() == coach.HintMove {
		p.Reveal()
		return
	}
	p.isHelped = true
	p.GiveHint(p.audience.Hints(p.Position(), p.erred.Best))
}

// Reveal shows the answer.
func (p *Puzzle) Reveal() { p.finish(Seen, p.erred.Best.First(), p.erred.Best) }

func (p *Puzzle) finish(outcome Outcome, m rules.Move, line uci.Line) {
	p.Outcome, p.Solution = outcome, m
	p.Turn = attempt.Turn{Remark: p.audience.OnLine(p.Position(), line)}
}

// Feedback says what came of the last move. Before one is made, and after a hint, it has no headline.
func (p *Puzzle) Feedback() attempt.Feedback {
	switch san, text := p.Position().LineSAN, p.Remark.Text; {
	case p.Outcome == Seen:
		return attempt.Mixed.Says("The answer is "+san(p.Solution), text)
	case p.Outcome != Open:
		return attempt.Right.Says(san(p.Solution)+" is sound", text)
	case p.Refused == p.Played():
		return attempt.Wrong.Says(san(p.Refused)+" is the game's move", text)
	case p.IsRefused():
		return attempt.Wrong.Says("Not "+san(p.Refused), text)
	default:
		return attempt.Task.Says("", text)
	}
}

// Score says how many of some puzzles were solved at the first try.
func Score(puzzles []*Puzzle) string {
	solved := 0
	for _, p := range puzzles {
		if p.Outcome == Solved {
			solved++
		}
	}
	return fmt.Sprintf("You solved %d of %d at the first try.", solved, len(puzzles))
}
