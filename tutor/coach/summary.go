package coach

import (
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// Moment is a sentence or two about one move. The zero Moment is none.
type Moment struct {
	Text  string
	Index int // of the move in the game
}

// Summary is the few things to say after a game. A part with nothing to say has no text.
type Summary struct {
	TurningPoint Moment    // the move that lost the game, or else the error that mattered most
	BestMove     Moment    // the student's best find, or either side's in a game of nobody's
	WorkOn       string    // one thing for the student to work on
	Focus        cause.Key // the cause behind WorkOn
}

// Sentences returns the parts that have text, in order.
func (s Summary) Sentences() []string {
	var parts []string
	for _, part := range []string{s.TurningPoint.Text, s.BestMove.Text, s.WorkOn} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// OnGame sums up a game from its reviewed moves and its result.
func (a Audience) OnGame(moves []review.Move, result rules.Result) Summary {
	a.Live = false
	sum := Summary{TurningPoint: a.turningPoint(moves, result), BestMove: a.bestMove(moves)}
	cost, count := map[cause.Key]float64{}, map[cause.Key]int{}
	for _, m := range moves {
		if !a.plays(m.Position.Turn()) || m.Hopeless() || m.MouseSlip {
			continue
		}
		if key := cause.Of(m).Key; key != "" {
			count[key]++
			cost[key] += m.Loss
			if sum.Focus == "" || cost[key] > cost[sum.Focus] {
				sum.Focus = key
			}
		}
	}
	if sum.Focus != "" {
		what := "one thing to work on: " + strings.ToLower(Name(sum.Focus))
		if n := count[sum.Focus]; n > 1 {
			what += ", which came up " + strings.Replace(number(n)+" times", "two times", "twice", 1)
		}
		sum.WorkOn = prose(what, lessons[sum.Focus].habit)
	}
	return sum
}

func (a Audience) turningPoint(moves []review.Move, result rules.Result) Moment {
	at := cause.TurningPoint(moves, result)
	if at < 0 {
		return Moment{}
	}
	s, c := a.scene(moves, at), cause.Of(moves[at]).Proven()
	s.Audience.Live = true // a summary has no room for lines
	why := s.harm(s.step, c)
	if c.Omitted && c.Missed.IsForced() {
		why = s.omission(c.Missed)
	} else if why == "" {
		why = s.better(c)
	}
	return Moment{prose("the turning point was "+s.whose(s.mover)+" "+s.played(), why), at}
}

// bestMove finds the best move that fewest peers would have found, among those that earned praise or made a tactic.
func (a Audience) bestMove(moves []review.Move) Moment {
	var found Moment
	least := 2.0
	for i, m := range moves {
		if a.Student != Nobody && !a.plays(m.Position.Turn()) || m.Verdict.IsError() || m.Verdict == review.Forced {
			continue
		}
		f, share := cause.Point(m), m.Temptation
		if m.Praise != "" {
			share-- // ahead of any move without it
		} else if !striking(f) && f.Theme != cause.Mate || m.Verdict != review.Best || m.Temptation > most {
			continue
		}
		if share < least {
			s := a.scene(moves, i)
			s.Audience.Live = true
			what, rarity := s.played(), ""
			if !f.IsZero() {
				what = s.tell(f).noun()
			}
			if m.Praise != "" {
				rarity = s.find()
			} else if m.Temptation > 0 && m.Temptation < common {
				rarity = s.rarity(m.Temptation)
			}
			found, least = Moment{prose(s.whose(s.mover)+" best find was "+what, rarity), i}, share
		}
	}
	return found
}
