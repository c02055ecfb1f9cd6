package drill

import (
	"context"
	"fmt"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// calculationKind is a puzzle whose whole line, the replies too, is entered before a piece moves.
var calculationKind = kind{
	name:     calculationName,
	draw:     drawCalculation,
	weight:   func(b profile.Blindspot) float64 { return weightIf(missed(b), 0.7) },
	comeback: onceFailed,
	oneWay:   true,
	task:     calculationTask,
}

const (
	calculationName = "calculation"
	// shortestCalculation, in plies, is a move, a reply and the point.
	shortestCalculation = 3
	// blindHandicap is how many rating points harder a puzzle is taken to be when the pieces do not move. It is chosen,
	// not fitted.
	blindHandicap = 150
	// feebleDefence is how many more centipawns than the best reply another may lose and still test the line, or half
	// as much again as the best loses if that is more. Past beyondDefence the scores tell no replies apart.
	feebleDefence, beyondDefence = 150, 600
)

func drawCalculation(d *dealer, t topic) (store.Card, bool) {
	q := d.query(t, false)
	q.Rating, q.FewestPlies = q.Rating-blindHandicap, shortestCalculation
	p, ok := d.nextPuzzle(t.key(), q)
	if !ok {
		return store.Card{}, false
	}
	c := tacticCard(p)
	c.Rating += blindHandicap
	return c, true
}

func calculationTask(a Attempt) (headline, text string) {
	if !a.TakesLine() {
		return "", ""
	}
	text = fmt.Sprintf("The pieces will not move. Enter the whole line, with the best replies: %d moves in all.", a.Card.Plies)
	if len(a.Entered) > 0 {
		text += "\n\nSo far: " + a.start.LineSAN(a.Entered...)
	}
	return a.Solver().String() + " to move: calculate", text
}

// TakesLine reports whether moves are being gathered into a line, and not judged one by one.
func (a Attempt) TakesLine() bool { return a.Card.Kind == calculationName && a.Frozen != nil }

// TakeBack drops the last move of the line that is being entered. It does no I/O.
func (a Attempt) TakeBack() Attempt {
	if n := len(a.Entered); n > 0 && a.Stage == Thinking {
		a.Position, a.Entered = a.Position.Previous(), a.Entered[:n-1]
	}
	return a
}

// extendLine adds a move to the line, and judges the line once it is whole.
func (a Attempt) extendLine(ctx context.Context, m rules.Move) (Attempt, error) {
	next := a
	next.Position, next.Entered = a.Position.Play(m), append(slices.Clip(a.Entered), m)
	if len(next.Entered) < a.Card.Plies && len(next.Position.Moves()) > 0 {
		return next, nil
	}
	line, end := next.Entered, next.Position
	next = next.thought().thawed()
	broken, err := next.firstBreak(ctx, line)
	if err != nil {
		return a, err
	}
	if broken.Position == nil {
		return a.commit(next.finish(end, uci.Line{Score: a.Card.Best.Score, Moves: line}), false)
	}
	next = next.finish(broken.Position.Play(broken.Move), a.Card.Best)
	next.Broke, next.Remark.Marks = broken.Position.LineSAN(broken.Move), coach.Marks{}
	next.Remark.Text = coach.Paragraphs(a.whyBroken(line, broken), "The solution is "+a.start.LineSAN(a.Card.Best.Moves[:a.Card.Plies]...)+".")
	return a.commit(next, true)
}

// firstBreak returns the first move of a line that spoils the win or defends feebly, or the zero Move. The engine
// judges every move from where the line leaves the solution.
func (a Attempt) firstBreak(ctx context.Context, line []rules.Move) (review.Move, error) {
	for ply, m := range line {
		after := a.Position.Play(m)
		isOwn := ply%2 == 0
		follows := slices.Equal(line[:ply+1], a.Card.Best.Moves[:ply+1])
		if !follows && (!isOwn || !after.IsCheckmate()) {
			tried, holds, err := a.judge(ctx, m)
			if !isOwn && holds {
				holds = isTestingDefence(tried.Best.Score, tried.Played.Score)
			}
			tried.Position, tried.Move = a.Position, m
			if err != nil || !holds {
				return tried, err
			}
		}
		a.Position, a.ply = after, ply+1
	}
	return review.Move{}, nil
}

// isTestingDefence reports whether a reply holds out about as well as the best. In a lost position every move is
// sound by win chances, so it goes by the scores.
func isTestingDefence(best, played uci.Score) bool {
	if played.Mate < 0 && -played.Mate <= cause.ShortMate {
		return best.Mate < 0 && played.Mate <= best.Mate
	}
	return best.Worth() <= -beyondDefence || best.Worth()-played.Worth() <= max(feebleDefence, -best.Worth()/2)
}

// whyBroken says how far a line held, and what was wrong with its next move.
func (a Attempt) whyBroken(line []rules.Move, m review.Move) string {
	held := ""
	if sound := line[:m.Position.Ply()-a.start.Ply()]; len(sound) > 0 {
		held = "You were right as far as " + a.start.LineSAN(sound...) + ". "
	}
	if m.Mover() != a.Solver() {
		return fmt.Sprintf("%s%s has a better defence in %s.", held, m.Mover(), m.Position.LineSAN(m.Best.First()))
	}
	return held + a.audience().OnTry(m.Position, m.Best, m.Played, m.Probes).Text
}
