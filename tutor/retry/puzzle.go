package retry

import (
	"kibitz/analysis/review"
	"kibitz/engine/rules"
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
	Outcome Outcome
	Board   *rules.Position // what Remark is about: the puzzle's position, or the one after a try or the answer
	Remark  coach.Remark

	audience coach.Audience
	erred    review.Move
	hints    int
	failed   bool
}

// NewPuzzle sets an error as a puzzle.
func NewPuzzle(a coach.Audience, erred review.Move) *Puzzle {
	return &Puzzle{Board: erred.Position, audience: a, erred: erred}
}

// Position returns the position to find a move in.
func (p *Puzzle) Position() *rules.Position { return p.erred.Position }

// Played returns the move of the game, which is the one to improve on.
func (p *Puzzle) Played() rules.Move { return p.erred.Move }

// Answer takes a try as judged by the library, and reports whether it passes. Any sound move does.
func (p *Puzzle) Answer(try review.Move) bool {
	p.Board = p.Position().Play(try.Move)
	if try.Move == p.Played() || !try.Grader.Sound(try.Best, try.Played) {
		p.failed, p.Remark = true, p.audience.OnTry(p.Position(), try.Best, try.Played, try.Probes)
		return false
	}
	if p.Outcome = Solved; p.failed || p.hints > 0 {
		p.Outcome = Helped
	}
	p.Remark = p.audience.OnLine(p.Position(), try.Played)
	return true
}

// Again takes back a failed try.
func (p *Puzzle) Again() { p.Board, p.Remark = p.Position(), coach.Remark{} }

// Hint gives the idea, then the piece, and then the answer.
func (p *Puzzle) Hint() {
	if p.hints == coach.HintMove {
		p.Reveal()
		return
	}
	p.Board, p.Remark = p.Position(), p.audience.Hints(p.Position(), p.erred.Best)[p.hints]
	p.hints++
}

// Reveal shows the answer.
func (p *Puzzle) Reveal() {
	p.Outcome, p.Board = Seen, p.Position().Play(p.erred.Best.First())
	p.Remark = p.audience.OnLine(p.Position(), p.erred.Best)
}

// Headline says what came of the move on the Board, or nothing if none has been made.
func (p *Puzzle) Headline() string {
	if p.Board == p.Position() {
		return ""
	}
	switch move := p.Position().LineSAN(p.Board.LastMove()); {
	case p.Outcome == Seen:
		return "The answer is " + move
	case p.Outcome != Open:
		return move + " is sound"
	case p.Board.LastMove() == p.Played():
		return move + " is the game's move"
	default:
		return "Not " + move
	}
}
