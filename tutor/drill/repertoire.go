package drill

import (
	"context"
	"errors"
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
	"kibitz/tutor/study"
)

// repertoireKind is a line of the student's repertoire. A new one is shown before it is asked for.
var repertoireKind = kind{
	name:     openings.CardKind,
	comeback: always,
	hint:     "Think back to what you prepared in this line.",
	task:     lineTask,
	account: func(a Attempt) string {
		line := a.Card.Best.Moves[:a.Card.Plies]
		end, _ := a.start.PlayLine(line)
		first, moves := end.Played()
		return coach.Paragraphs("Your line: "+first.LineSAN(moves...)+".", a.Card.Comments[end.Key()])
	},
}

// IsLine reports whether the card is a line of the repertoire.
func (c Card) IsLine() bool { return c.Kind == openings.CardKind }

func lineTask(a Attempt) (headline, text string) {
	switch {
	case a.Stage != Learning && a.isLearnt:
		return "Now play it", "Play your side of the line that you have just seen."
	case a.Stage != Learning:
		return "", "Play the move from your repertoire."
	case a.Position == a.start:
		end, _ := a.start.PlayLine(a.Card.Best.Moves)
		return "A new line", coach.Paragraphs(end.Opening().Name, a.Card.Comments[a.start.Key()], "Step through it first, and then play it yourself.")
	}
	return openings.LastMove(a.Position), a.Card.Comments[a.Position.Key()]
}

// Learn shows the next move of a new line or, after its last, asks for the first. It does no I/O.
func (a Attempt) Learn() Attempt {
	if a.Stage != Learning {
		return a
	}
	if shown := a.Position.Ply() - a.start.Ply(); shown < a.Card.Plies {
		a.Position = a.Position.Play(a.Card.Best.Moves[shown])
		return a
	}
	a.isLearnt = true
	return a.await()
}

// HasAddendum reports whether the coach has more to say, which takes a search.
func (a Attempt) HasAddendum() bool {
	return a.Card.IsLine() && (a.Stage == Over || a.Stage == Learning && a.Position != a.start)
}

// LineEnd returns the position after the last move of a card's line.
func (a Attempt) LineEnd() *rules.Position {
	end, _ := a.start.PlayLine(a.Card.Best.Moves[:a.Card.Plies])
	return end
}

// Addendum returns the reason for the move of a new line that is on the board, or the plan at a line's end. With no
// engine it says less, or nothing.
func (a Attempt) Addendum(ctx context.Context) string {
	t := a.drills
	if a.Stage == Learning {
		judged, err := t.Library.Try(ctx, library.Review{}, a.Position.Previous(), a.Position.LastMove())
		if err != nil {
			return ""
		}
		return a.audience().OnMove([]review.Move{judged}, 0).Text
	}
	glance := study.Glance(t.Engines.Model(), a.LineEnd(), t.Settings.Rating(), t.Settings.Choices().RatingScale())
	glance.Planner, glance.Plan = coach.SeatOf(a.Solver()), a.audience().OnPlan(a.LineEnd(), a.Solver(), nil)
	searched, _ := glance.Searched(ctx, t.Engines)
	return searched.Plan
}

// stray answers a move that is not the line's. Another of the repertoire's is no fault, and nor is one sound move.
func (a Attempt) stray(ctx context.Context, m rules.Move) (Attempt, error) {
	repertoires, err := a.drills.Books.Repertoires()
	if err != nil {
		return a, err
	}
	next := a.thought()
	next.Refused = m
	if slices.Contains(repertoires[a.Solver()].Moves.Moves(a.Position), m) {
		if a.ply+1 == a.Card.Plies {
			return a.commit(next.finish(a.Position.Play(m), a.Card.Best), false)
		}
		next.Forgiven, next.Remark = true, coach.Remark{Text: "That is in your repertoire too, but this line goes another way."}
		return next.await(), nil
	}
	tried, sound, err := a.judge(ctx, m)
	next.Forgiven = false
	switch {
	case errors.Is(err, uci.ErrNotFound):
		next.Remark = coach.Remark{Text: "That may be playable, but it is not in your repertoire."}
	case err != nil:
		return a, err
	case !sound:
		next.Remark = a.audience().OnTry(a.Position, tried.Best, tried.Played, tried.Probes)
		next.Remark.Text = "That is not in your repertoire, and it is not sound. " + next.Remark.Text
	default:
		next.Forgiven, next.hasStrayed, next.Remark = true, true, coach.Remark{Text: "That is a sound move, but your repertoire has another."}
		if !a.hasStrayed {
			return next.await(), nil
		}
	}
	return a.commit(next.await(), true)
}

// followLines marks as retired those of some cards whose lines the repertoire no longer has, or that a longer line
// now asks for, and brings the accepted moves of the others up to date.
func (ds *Drills) followLines(due []*store.Card, all []store.Card) {
	if len(due) == 0 {
		return
	}
	repertoires, err := ds.Books.Repertoires()
	if err != nil {
		return // Openings reports it
	}
	isPrepared := func(asked []*rules.Position, c *store.Card) bool {
		for i, p := range asked {
			if !slices.Contains(repertoires[p.Turn()].Moves.Moves(p), c.Best.Moves[2*i]) {
				return false
			}
		}
		return len(asked) > 0
	}
	passed := map[rules.Key]bool{}
	for i := range all {
		if asked := askedIn(&all[i]); !all[i].Retired && isPrepared(asked, &all[i]) {
			for _, p := range asked[:len(asked)-1] {
				passed[p.Key()] = true
			}
		}
	}
	for _, c := range due {
		asked := askedIn(c)
		c.Retired = !isPrepared(asked, c) || passed[asked[len(asked)-1].Key()]
		if !c.Retired {
			c.Accepted = repertoires[asked[0].Turn()].Moves.Moves(asked[0])
		}
	}
}

// askedIn returns the positions in which a line's card asks for a move, and none for any other card.
func askedIn(c *store.Card) (asked []*rules.Position) {
	if c.Kind != openings.CardKind {
		return nil
	}
	p, err := c.Position()
	for ply := 0; err == nil && ply < min(c.Plies, len(c.Best.Moves)); ply++ {
		if ply%2 == 0 {
			asked = append(asked, p)
		}
		p, err = p.PlayLine(c.Best.Moves[ply : ply+1])
	}
	return asked
}
