package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/llm/gate"
)

// onLastMove gives the verdict on "that move": the one on the board, unless the student means their own
// and has been answered since.
func (q *inquiry) onLastMove(ctx context.Context) (Answer, error) {
	reached := q.position
	before := reached.Previous()
	if before == nil {
		return saying(`I cannot tell which move you mean, since this position has no moves before it. Name one, as in "why not Nf3?"`), nil
	}
	if g := q.review.Game; g.Student != "" && before.Previous() != nil {
		theirs, own := ofOpponent.MatchString(q.words), before.Turn() == q.student()
		i, judged := q.reviewed(before, reached.LastMove())
		erred := judged && !g.Ongoing && q.review.Moves[i].Verdict.IsError()
		if own && theirs || !own && !theirs && (ofStudent.MatchString(q.words) || !erred) {
			reached, before = before, before.Previous()
		}
	}
	return q.onMove(ctx, before, reached.LastMove())
}

// reviewed returns the index of a move in the game's review, if it is there and has a verdict.
func (q *inquiry) reviewed(p *rules.Position, move rules.Move) (int, bool) {
	i := slices.IndexFunc(q.review.Moves, func(m review.Move) bool {
		return m.Move == move && m.Verdict != "" && m.Position.Ply() == p.Ply() && m.Position.Key() == p.Key()
	})
	return i, i >= 0
}

// onMove gives the verdict on a legal move. One that the game's review has judged keeps that verdict.
func (q *inquiry) onMove(ctx context.Context, p *rules.Position, move rules.Move) (Answer, error) {
	if i, judged := q.reviewed(p, move); judged {
		return q.onPlayed(q.review.Moves, i), nil
	}
	if p == q.position && p.Ending() != "" {
		return saying(q.onEnding()), nil
	}
	m, err := q.judge(ctx, p, move)
	if err != nil {
		return Answer{}, err
	}
	if q.playedFrom(p) == move {
		return q.onPlayed([]review.Move{m}, 0), nil
	}
	a := Answer{Remark: q.audience.OnCandidate(m), Board: p}
	var better string
	if best := p.LineSAN(m.Best.First()); m.Verdict.IsError() && !strings.Contains(a.Text, best) {
		better = "The best move is " + best + "."
	}
	a.Text = sentences(q.headline(m), point(m, a.Remark), q.popularity(m), better)
	return q.grounded(a, m, gate.Asked), nil
}

// judge analyses a move. The position's study gives the peers' shares, and the verdict too if the move is
// one of its candidates, so that two answers on one position agree.
func (q *inquiry) judge(ctx context.Context, p *rules.Position, move rules.Move) (review.Move, error) {
	s, err := q.studyOf(ctx, p)
	if err != nil {
		return review.Move{}, err
	}
	var m review.Move
	if i := slices.IndexFunc(s.Judged, func(m review.Move) bool { return m.Move == move }); i >= 0 {
		m = s.Judged[i]
	} else if m, err = q.Library.Try(ctx, q.review, p, move); err != nil {
		return review.Move{}, err
	}
	m.Peers, m.Findability, m.Temptation = s.Odds, s.Odds.Of(m.Best.First()), s.Odds.Of(move)
	return m, nil
}

func (q *inquiry) onPlayed(moves []review.Move, i int) Answer {
	m := moves[i]
	a := Answer{Remark: q.audience.OnMove(moves, i), Board: m.Position.Play(m.Move)}
	a.Text = sentences(q.headline(m), point(m, a.Remark))
	return q.grounded(a, m, gate.Played)
}

// grounded gives an answer on a move its lesson and its facts.
func (q *inquiry) grounded(a Answer, m review.Move, role gate.Role) Answer {
	a.Lesson, _ = lesson.ForCause(a.Cause)
	a.facts = gate.OfMove(m, role)
	if side, plays := q.review.Game.Student.Color(); plays {
		a.facts = a.facts.For(side)
	}
	a.facts.Lessons = passages(a.Lesson)
	return a
}

var verdictWords = map[review.Verdict]string{
	review.Best: "the best move", review.Book: "a sound book move", review.Forced: "forced",
	review.Inaccuracy: "an inaccuracy", review.Mistake: "a mistake", review.Blunder: "a blunder",
}

// headline names a move's verdict, and for an error what it costs.
func (q *inquiry) headline(m review.Move) string {
	verdict := verdictWords[m.Verdict]
	if best := m.Best.First(); m.Verdict == review.Book && m.Move == best {
		verdict = verdictWords[review.Best] + ", and in the opening book"
	} else if !m.Verdict.IsError() && m.Move != best {
		verdict = cmp.Or(verdict, "a sound move") + ", though the engine prefers " + m.Position.SAN(best)
	}
	text := m.Position.LineSAN(m.Move) + " is " + verdict
	if !m.Verdict.IsError() {
		return text + "."
	}
	if before, after := coach.Results(m, m.Mover()); m.IsExact() && before != after {
		return fmt.Sprintf("%s: it turns a %s into a %s.", text, before, after)
	}
	whose := m.Mover().String() + "'s"
	if q.audience.Student == coach.SeatOf(m.Mover()) {
		whose = "your"
	}
	return fmt.Sprintf("%s: %s win chance falls from %s to %s.", text, whose, coach.Percent(m.Chance), coach.Percent(m.After))
}

func (q *inquiry) popularity(m review.Move) string {
	return fmt.Sprintf("Among players rated %d, %s choose %s.", q.Settings.DisplayRating(m.Rating), coach.Percent(m.Temptation), m.SAN())
}

// point returns a remark on a move that has just been named, or its line if it has no words.
func point(m review.Move, r coach.Remark) string {
	if rest, named := strings.CutPrefix(r.Text, m.Position.LineSAN(m.Move)+" "); named {
		return "It " + rest
	}
	if r.Text != "" || len(r.Line) < 2 {
		return r.Text
	}
	return "Play might go " + r.From.LineSAN(r.Line...) + "."
}
